package lineardom.domination.grading.match;

import static java.util.stream.Collectors.toSet;

import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import lineardom.domination.grading.expected.Grid;
import lineardom.domination.rules.Cell;
import lineardom.domination.rules.Line;
import lineardom.domination.rules.Player;
import lineardom.domination.rules.Rasterizer;

/**
 * Tells which play a student's program was drawing between two boards, even if it drew the line wrongly. The cells that
 * changed are scored against a play's line. The score is the "misfit", and 0 is an exact fit.
 */
public final class BoardChange {
    /** A change whose misfit is this much or more is no evidence for a play. */
    public static final double NO_FIT = 0.45;

    /** Any way of drawing a line keeps its cells within this distance of it. */
    private static final double BESIDE_THE_LINE = 1.01;

    /** This is the cost of a small error, such as rounding the other way. A cell far from the line costs 1. */
    private static final double SMALL_ERROR_COST = 0.3;

    /** A change with more than this share of its cells far from a line is not worth a closer look. */
    private static final double MOST_FAR_SHARE = 0.6;

    private final Grid before;
    private final Grid after;
    private final Rasterizer rasterizer;
    private final List<Cell> changed;

    public BoardChange(Grid before, Grid after, Rasterizer rasterizer) {
        this.before = before;
        this.after = after;
        this.rasterizer = rasterizer;
        this.changed = after.differencesFrom(before);
    }

    /** Returns 1 for an exact fit, falling to 0 as the misfit reaches {@link #NO_FIT}. */
    double likeness(Line line, Player player) {
        return Math.max(0, 1 - misfit(line, player) / NO_FIT);
    }

    /**
     * Returns the average cost of the cells that changed or should have changed: 0 for a correct cell, a little for a
     * near miss, and 1 for any other. The wrong player's mark adds a little more. The boards must differ.
     */
    public double misfit(Line line, Player player) {
        int far = 0;
        for (Cell cell : changed) {
            far += distance(cell, line) > BESIDE_THE_LINE ? 1 : 0;
        }
        if (far > MOST_FAR_SHARE * changed.size()) {
            return 1;
        }
        byte mark = after.at(changed.get(0));
        Set<Cell> cells = cellsOf(line);
        double cost = 0;
        int cellsCounted = changed.size();
        for (Cell cell : changed) {
            cost += cells.contains(cell) ? 0 : distance(cell, line) <= BESIDE_THE_LINE ? SMALL_ERROR_COST : 1;
        }
        for (Cell cell : cells) {
            if (after.at(cell) != mark) {
                boolean isAnEnd = cell.equals(line.start()) || cell.equals(line.end());
                boolean isANearMiss = before.at(cell) != Grid.EMPTY || !isAnEnd && hasNeighbourOn(line, cell, mark);
                cost += isANearMiss ? SMALL_ERROR_COST : 1;
                cellsCounted++;
            }
        }
        return cost / cellsCounted + (mark == Grid.markOf(player) ? 0 : SMALL_ERROR_COST / 2);
    }

    /** Returns the line's cells that are on the board, since a faulty program may draw a line that leaves it. */
    private Set<Cell> cellsOf(Line line) {
        // A line far off the board could have billions of cells.
        boolean nearTheBoard = IntStream.of(line.startRow(), line.startColumn(), line.endRow(), line.endColumn())
                .allMatch(coordinate -> coordinate >= -after.size() && coordinate <= 2 * after.size());
        List<Cell> cells = nearTheBoard && !line.start().equals(line.end())
                ? rasterizer.cellsOf(line)
                : List.of(line.start(), line.end());
        return cells.stream().filter(after::contains).collect(toSet());
    }

    /** A program that rounds the other way marks a cell next to the right one, which is then close to the line too. */
    private boolean hasNeighbourOn(Line line, Cell cell, byte mark) {
        return Stream.of(-1, 1)
                .flatMap(step -> Stream.of(
                        new Cell(cell.row() + step, cell.column()), new Cell(cell.row(), cell.column() + step)))
                .filter(beside -> after.contains(beside) && after.at(beside) == mark)
                .anyMatch(beside -> distance(beside, line) <= BESIDE_THE_LINE);
    }

    /** Returns the distance to the nearest point between the line's ends. */
    private static double distance(Cell cell, Line line) {
        double down = (double) line.endRow() - line.startRow();
        double right = (double) line.endColumn() - line.startColumn();
        double row = (double) cell.row() - line.startRow();
        double column = (double) cell.column() - line.startColumn();
        double along =
                Math.max(0, Math.min(1, (row * down + column * right) / Math.max(1, down * down + right * right)));
        double rowOffset = row - along * down;
        double columnOffset = column - along * right;
        return Math.sqrt(rowOffset * rowOffset + columnOffset * columnOffset);
    }
}
