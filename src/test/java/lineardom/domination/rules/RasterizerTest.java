package lineardom.domination.rules;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.awt.geom.Line2D;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class RasterizerTest {
    @Test
    void anExactHalfGoesTowardTheFarEnd() {
        assertEquals("""
                . . . # .
                . . # . .
                . . # . .
                . # . . .
                . # . . .
                """, drawn(new Line(1, 4, 5, 2), Rules.Ties.END));
    }

    @Test
    void anExactHalfCanGoTowardTheHigherEndInstead() {
        assertEquals("""
                . . . . .
                # # . . .
                . . # # .
                . . . . #
                . . . . .
                """, drawn(new Line(4, 5, 2, 1), Rules.Ties.START));
    }

    @ParameterizedTest
    @EnumSource(names = {"END", "START"})
    void aLineIsTheSameFromEitherEndHasOneCellAStepAndStaysWithinHalfACell(Rules.Ties ties) {
        Random random = new Random(1);
        Rasterizer rasterizer = new Rasterizer(ties);
        for (int i = 0; i < 5000; i++) {
            int size = i % 10 == 0 ? Rules.MAX_SIZE : 12;
            Cell start = new Cell(1 + random.nextInt(size), 1 + random.nextInt(size));
            Cell end = new Cell(1 + random.nextInt(size), 1 + random.nextInt(size));
            if (start.equals(end)) {
                continue;
            }
            List<Cell> cells = rasterizer.cellsOf(Line.between(start, end));
            int down = end.row() - start.row();
            int right = end.column() - start.column();
            int steps = Math.max(Math.abs(down), Math.abs(right));
            assertEquals(cells, rasterizer.cellsOf(Line.between(end, start)));
            assertTrue(cells.contains(start) && cells.contains(end));
            assertEquals(steps + 1, cells.size());
            assertEquals(
                    steps + 1,
                    cells.stream()
                            .map(cell -> Math.abs(down) == steps ? cell.row() : cell.column())
                            .distinct()
                            .count());
            for (Cell cell : cells) {
                // The cross product is the distance along the shorter axis, times the number of steps.
                int cross = (cell.row() - start.row()) * right - (cell.column() - start.column()) * down;
                assertTrue(2 * Math.abs(cross) <= steps, () -> cell + " strays from " + start + end);
            }
        }
    }

    @Test
    void aTypedHalfGoesTowardTheEndTypedSecond() {
        assertEquals(drawn(new Line(2, 1, 4, 5), Rules.Ties.END), drawn(new Line(2, 1, 4, 5), Rules.Ties.TYPED));
        assertEquals(drawn(new Line(2, 1, 4, 5), Rules.Ties.START), drawn(new Line(4, 5, 2, 1), Rules.Ties.TYPED));
    }

    @ParameterizedTest
    @EnumSource(names = {"NEAR", "CROSSED"})
    void aThickLineTakesTheCellsOfItsBoxThatGeometrySays(Rules.Stroke stroke) {
        Random random = new Random(2);
        for (int i = 0; i < 2000; i++) {
            int[] ends = random.ints(4, 1, 13).toArray();
            Line line = new Line(ends[0], ends[1], ends[2], ends[3]);
            if (line.isOneCell()) {
                continue;
            }
            Line2D segment = new Line2D.Double(ends[0], ends[1], ends[2], ends[3]);
            Set<Cell> expected = new HashSet<>();
            for (int row = Math.min(ends[0], ends[2]); row <= Math.max(ends[0], ends[2]); row++) {
                for (int column = Math.min(ends[1], ends[3]); column <= Math.max(ends[1], ends[3]); column++) {
                    if (stroke == Rules.Stroke.NEAR
                            ? segment.ptLineDist(row, column) <= 0.5
                            : segment.intersects(row - 0.499, column - 0.499, 0.998, 0.998)) {
                        expected.add(new Cell(row, column));
                    }
                }
            }
            List<Cell> cells = new Rasterizer(Rules.of(12, 0).with(stroke)).cellsOf(line);
            assertEquals(expected, Set.copyOf(cells), line::toString);
            assertEquals(expected.size(), cells.size());
        }
    }

    private static String drawn(Line line, Rules.Ties ties) {
        List<Cell> cells = new Rasterizer(ties).cellsOf(line);
        StringBuilder picture = new StringBuilder();
        for (int row = 1; row <= 5; row++) {
            for (int column = 1; column <= 5; column++) {
                picture.append(cells.contains(new Cell(row, column)) ? '#' : '.')
                        .append(column < 5 ? ' ' : '\n');
            }
        }
        return picture.toString();
    }
}
