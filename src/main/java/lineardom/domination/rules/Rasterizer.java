package lineardom.domination.rules;

import java.util.ArrayList;
import java.util.List;

/**
 * Works out which cells a line takes, as Bresenham's algorithm does. It steps along the longer axis from the upper end,
 * and at each step takes the cell nearest the true line. So the line from (1,1) to (2,4) takes (1,1), (1,2), (2,3) and
 * (2,4). {@link Rules.Ties} says which cell to take when the line passes exactly between two. The thicker kinds of
 * {@link Rules.Stroke} may take two cells at a step.
 */
public final class Rasterizer {
    private final Rules.Ties ties;
    private final Rules.Stroke stroke;

    /** One step along a line: the true line is at row {@code rowTimes / steps}, column {@code columnTimes / steps}. */
    public record Step(int rowTimes, int columnTimes, int steps, List<Cell> cells) {}

    public Rasterizer(Rules.Ties ties) {
        this(Rules.of(1, 0).with(ties));
    }

    public Rasterizer(Rules rules) {
        this.ties = rules.ties();
        this.stroke = rules.stroke();
    }

    /** Returns the cells that the line takes. Its ends must be two different cells of the board. */
    public List<Cell> cellsOf(Line typed) {
        List<Cell> cells = new ArrayList<>(stepsAlong(typed) + 1);
        for (int step = 0; step <= stepsAlong(typed); step++) {
            addCellsAt(step, typed, cells);
        }
        return cells;
    }

    /** Returns the same cells as {@link #cellsOf}, step by step, with the exact position of the line at each step. */
    public List<Step> stepsOf(Line typed) {
        Line line = typed.fromHigherEnd();
        int steps = stepsAlong(line);
        List<Step> result = new ArrayList<>();
        for (int step = 0; step <= steps; step++) {
            List<Cell> cells = new ArrayList<>();
            addCellsAt(step, typed, cells);
            result.add(new Step(
                    line.startRow() * steps + step * (line.endRow() - line.startRow()),
                    line.startColumn() * steps + step * (line.endColumn() - line.startColumn()),
                    steps,
                    cells));
        }
        return result;
    }

    private static int stepsAlong(Line line) {
        return Math.max(Math.abs(line.endRow() - line.startRow()), Math.abs(line.endColumn() - line.startColumn()));
    }

    private void addCellsAt(int step, Line typed, List<Cell> cells) {
        Line line = typed.fromHigherEnd();
        int down = line.endRow() - line.startRow();
        int across = Math.abs(line.endColumn() - line.startColumn());
        int sideways = Integer.signum(line.endColumn() - line.startColumn());
        int steps = Math.max(down, across);
        int rise = Math.min(down, across);
        // The line is the very object that was typed unless it had to be turned round.
        boolean runsAsTyped = line == typed;
        boolean tieRoundsUp = ties == Rules.Ties.END || ties == Rules.Ties.TYPED && runsAsTyped;
        // This rounds in integers, by adding a half, or just under a half if a tie is to be rounded down.
        int nearest = (2 * step * rise + (tieRoundsUp ? steps : steps - 1)) / (2 * steps);
        // A thick line may also take the cell on either side of the nearest one.
        int reach = stroke == Rules.Stroke.NEAREST ? 0 : 1;
        for (int offset = nearest - reach; offset <= nearest + reach; offset++) {
            if (reach == 0 || isTakenByThickLine(2L * Math.abs(offset * steps - step * rise), steps, rise)) {
                cells.add(
                        down >= across
                                ? new Cell(line.startRow() + step, line.startColumn() + sideways * offset)
                                : new Cell(line.startRow() + offset, line.startColumn() + sideways * step));
            }
        }
    }

    /**
     * Tells whether a thick line takes a cell. The distance of the cell's centre from the line is their cross product
     * divided by the line's length, and its corners reach {@code (steps + rise) / 2 / length} further. Both comparisons
     * are multiplied out, so that they are exact.
     */
    private boolean isTakenByThickLine(long twiceCross, int steps, int rise) {
        return stroke == Rules.Stroke.NEAR
                ? twiceCross * twiceCross <= steps * steps + rise * rise
                : twiceCross < steps + rise;
    }
}
