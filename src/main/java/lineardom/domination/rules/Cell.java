package lineardom.domination.rules;

/** A place on the board, counted from (1,1) at the top left. A cell that a play names may be off the board. */
public record Cell(int row, int column) {
    @Override
    public String toString() {
        return "(" + row + "," + column + ")";
    }
}
