package lineardom.domination.grading;

/**
 * N cells on a line of a program's output. {@code gap} is what stands between two of them and {@code blank} is how an
 * empty one is written (nothing, if none is empty); together they tell a row from a ruled line of the same length.
 */
record Row(byte[] cells, String gap, String blank, int line) {
    boolean hasMarks() {
        for (byte cell : cells) {
            if (cell != Grid.EMPTY) {
                return true;
            }
        }
        return false;
    }

    boolean isWrittenLike(Row other) {
        return gap.equals(other.gap) && (blank.equals(other.blank) || blank.isEmpty() || other.blank.isEmpty());
    }
}
