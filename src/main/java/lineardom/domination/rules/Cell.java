package lineardom.domination.rules;

/** Rows and columns count from 1, from the top left. A cell named in a play may be off the board. */
public record Cell(int row, int column) {
    @Override
    public String toString() {
        return "(" + row + "," + column + ")";
    }
}
