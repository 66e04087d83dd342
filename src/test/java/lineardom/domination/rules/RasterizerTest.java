package lineardom.domination.rules;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Random;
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
    @EnumSource(Rules.Ties.class)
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
