package lineardom.domination.grading.printout;

/** The cells that a layout found on a line, and the line's place among those being read. */
record Row(byte[] cells, int place) {
    boolean hasMarks() {
        return marks() > 0;
    }

    int marks() {
        int marks = 0;
        for (byte cell : cells) {
            marks += cell == Grid.EMPTY ? 0 : 1;
        }
        return marks;
    }
}
