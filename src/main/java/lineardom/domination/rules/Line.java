package lineardom.domination.rules;

/**
 * A play as it was typed: the row and column of its start, then those of its end. It may be invalid, which is for the
 * {@link Validator} to decide.
 */
public record Line(int startRow, int startColumn, int endRow, int endColumn) implements Play {
    public static Line between(Cell start, Cell end) {
        return new Line(start.row(), start.column(), end.row(), end.column());
    }

    public Cell start() {
        return new Cell(startRow, startColumn);
    }

    public Cell end() {
        return new Cell(endRow, endColumn);
    }

    /** Returns the same line with its start and end exchanged. */
    public Line reversed() {
        return new Line(endRow, endColumn, startRow, startColumn);
    }

    /** Returns the line's slope. The two ends must be different cells. */
    public Direction direction() {
        return Direction.of((long) endRow - startRow, (long) endColumn - startColumn);
    }

    public boolean sharesMidpointWith(Line other) {
        return rowSum() == other.rowSum() && columnSum() == other.columnSum();
    }

    /** Returns twice the midpoint's row, which unlike the row itself is always a whole number. */
    public long rowSum() {
        return (long) startRow + endRow;
    }

    public long columnSum() {
        return (long) startColumn + endColumn;
    }

    /** Tells whether the line has a slope, and one that a line on the largest board could have too. */
    boolean hasASlopeThatFitsABoard() {
        return !isOneCell() && Math.max(direction().down(), Math.abs(direction().right())) < Rules.MAX_SIZE;
    }

    boolean isOneCell() {
        return startRow == endRow && startColumn == endColumn;
    }

    /** Returns the same line starting from its upper end, or from its left end if it is horizontal. */
    Line fromHigherEnd() {
        boolean startIsHigher = startRow < endRow || startRow == endRow && startColumn <= endColumn;
        return startIsHigher ? this : reversed();
    }

    @Override
    public String toString() {
        return startRow + " " + startColumn + " " + endRow + " " + endColumn;
    }
}
