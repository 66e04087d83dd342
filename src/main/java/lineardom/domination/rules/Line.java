package lineardom.domination.rules;

/** A play {@code sr sc er ec}, as it was typed. Whether it may be drawn is for the {@link Validator} to say. */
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

    /** The same line, typed from its other end. */
    public Line reversed() {
        return new Line(endRow, endColumn, startRow, startColumn);
    }

    /** Only for two different ends. */
    public Direction direction() {
        return Direction.of((long) endRow - startRow, (long) endColumn - startColumn);
    }

    public boolean sharesMidpointWith(Line other) {
        return rowSum() == other.rowSum() && columnSum() == other.columnSum();
    }

    /** Twice the midpoint's row, which keeps it whole. */
    public long rowSum() {
        return (long) startRow + endRow;
    }

    public long columnSum() {
        return (long) startColumn + endColumn;
    }

    boolean hasASlopeThatFitsABoard() {
        return !isOneCell() && Math.max(direction().down(), Math.abs(direction().right())) < Rules.MAX_SIZE;
    }

    boolean isOneCell() {
        return startRow == endRow && startColumn == endColumn;
    }

    /** The same line from its higher end, or from its left end if it is level. */
    Line fromHigherEnd() {
        boolean startIsHigher = startRow < endRow || startRow == endRow && startColumn <= endColumn;
        return startIsHigher ? this : reversed();
    }

    @Override
    public String toString() {
        return startRow + " " + startColumn + " " + endRow + " " + endColumn;
    }
}
