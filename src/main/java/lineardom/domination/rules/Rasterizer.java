package lineardom.domination.rules;

import java.util.ArrayList;
import java.util.List;

/**
 * A line takes one cell per step along its longer axis, from its higher end: the cell nearest the true line. An exact
 * half goes the way that {@link Rules.Ties} says. The thicker kinds of {@link Rules.Stroke} may take two cells a step.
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

    /** Only for two different ends on the board. */
    public List<Cell> cellsOf(Line typed) {
        List<Cell> cells = new ArrayList<>(stepsAlong(typed) + 1);
        for (int step = 0; step <= stepsAlong(typed); step++) {
            addCellsAt(step, typed, cells);
        }
        return cells;
    }

    /** The same cells as {@link #cellsOf}, with the working. */
    public List<Step> stepsOf(Line typed) {
        Line line = typed.fromHigherEnd();
        int steps = stepsAlong(line);
        List<Step> working = new ArrayList<>();
        for (int step = 0; step <= steps; step++) {
            List<Cell> cells = new ArrayList<>();
            addCellsAt(step, typed, cells);
            working.add(new Step(
                    line.startRow() * steps + step * (line.endRow() - line.startRow()),
                    line.startColumn() * steps + step * (line.endColumn() - line.startColumn()),
                    steps,
                    cells));
        }
        return working;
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
        boolean halfGoesOn = ties == Rules.Ties.END || ties == Rules.Ties.TYPED && line == typed;
        // Rounds in integers: adds a half, or just under a half if a tie is to go back.
        int nearest = (2 * step * rise + (halfGoesOn ? steps : steps - 1)) / (2 * steps);
        int reach = stroke == Rules.Stroke.NEAREST ? 0 : 1;
        for (int aside = nearest - reach; aside <= nearest + reach; aside++) {
            if (reach == 0 || isTaken(2L * Math.abs(aside * steps - step * rise), steps, rise)) {
                cells.add(
                        down >= across
                                ? new Cell(line.startRow() + step, line.startColumn() + sideways * aside)
                                : new Cell(line.startRow() + aside, line.startColumn() + sideways * step));
            }
        }
    }

    /** A centre is cross / length from the line, and a cell's corners reach (steps + rise) / 2 / length from it. */
    private boolean isTaken(long twiceCross, int steps, int rise) {
        return stroke == Rules.Stroke.NEAR
                ? twiceCross * twiceCross <= steps * steps + rise * rise
                : twiceCross < steps + rise;
    }
}
