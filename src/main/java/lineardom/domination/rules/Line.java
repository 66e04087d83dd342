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

    /** Only for two different ends on the board. */
    public Direction direction() {
        return Direction.of(endRow - startRow, endColumn - startColumn);
    }

    boolean isOneCell() {
        return startRow == endRow && startColumn == endColumn;
    }

    /** The same line from its higher end, or from its left end if it is level. */
    Line fromHigherEnd() {
        boolean startIsHigher = startRow < endRow || startRow == endRow && startColumn <= endColumn;
        return startIsHigher ? this : new Line(endRow, endColumn, startRow, startColumn);
    }

    @Override
    public String toString() {
        return startRow + " " + startColumn + " " + endRow + " " + endColumn;
    }
}
