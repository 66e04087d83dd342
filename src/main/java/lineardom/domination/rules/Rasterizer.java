package lineardom.domination.rules;

import java.util.ArrayList;
import java.util.List;

/**
 * A line takes one cell per step along its longer axis, from its higher end: the cell nearest the true line. An exact
 * half goes the way that {@link Rules.Ties} says.
 */
public final class Rasterizer {
    private final Rules.Ties ties;

    public Rasterizer(Rules.Ties ties) {
        this.ties = ties;
    }

    /** Only for two different ends on the board. */
    public List<Cell> cellsOf(Line typed) {
        Line line = typed.fromHigherEnd();
        int down = line.endRow() - line.startRow();
        int across = Math.abs(line.endColumn() - line.startColumn());
        int sideways = Integer.signum(line.endColumn() - line.startColumn());
        int steps = Math.max(down, across);
        List<Cell> cells = new ArrayList<>(steps + 1);
        for (int step = 0; step <= steps; step++) {
            int row = line.startRow() + nearest(step * down, steps);
            int column = line.startColumn() + sideways * nearest(step * across, steps);
            cells.add(new Cell(row, column));
        }
        return cells;
    }

    /** Rounds distance / steps in integers: adds a half, or just under a half if a tie is to go back to the start. */
    private int nearest(int distance, int steps) {
        int half = ties == Rules.Ties.END ? steps : steps - 1;
        return (2 * distance + half) / (2 * steps);
    }
}
