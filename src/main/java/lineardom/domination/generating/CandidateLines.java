package lineardom.domination.generating;

import java.util.List;
import java.util.Random;
import lineardom.domination.rules.Cell;
import lineardom.domination.rules.Direction;
import lineardom.domination.rules.Line;
import lineardom.domination.rules.Play;
import lineardom.domination.rules.Referee;

/**
 * Proposes lines for the next play of a generated test file, from which {@link GreedyFiles} picks the best. A uniformly
 * random line would usually break several rules at once, and so would test none of them. So one end is an <i>open</i>
 * cell, where a line may now start or end, and the other is chosen to break, or nearly break, one rule.
 */
final class CandidateLines {
    private static final int MAX_TRIES = 12;

    private final Referee referee;
    private final Random random;
    private final List<Cell> open;

    CandidateLines(Referee referee, Random random) {
        this.referee = referee;
        this.random = random;
        this.open = referee.validator().openEnds().stream()
                .mapToObj(referee.board()::cellAt)
                .toList();
    }

    /**
     * Returns a random line. Strategies 0 and 1 join two open cells, and 2 goes to any cell. Strategies 3 and 4 reuse a
     * recent play's row or column (3 may also stay on one cell), and 5 reuses its midpoint. Strategy 6 takes a small
     * slope, 7 mirrors a forbidden direction, and 8 and 9 follow one.
     */
    Line next() {
        int strategy = referee.plays().isEmpty() ? 0 : random.nextInt(10);
        for (int tries = 0; tries < MAX_TRIES; tries++) {
            Cell start = openCell();
            Cell end = switch (strategy) {
                case 0, 1 -> openCell();
                case 2 -> anyCell();
                case 3 -> tries + random.nextInt(4) == 0 ? start : inLineWithARecentEnd();
                case 4 -> inLineWithARecentEnd();
                case 5 -> acrossAMidpoint(start);
                case 6 -> along(start, new Direction(random.nextInt(5) - 2, random.nextInt(5) - 2));
                default -> along(start, forbiddenDirection(strategy == 7));
            };
            boolean needsAnOpenEnd = strategy >= 5 && tries <= MAX_TRIES / 2;
            if (referee.board().contains(end) && (!needsAnOpenEnd || open.contains(end))) {
                return random.nextBoolean() ? Line.between(start, end) : Line.between(end, start);
            }
        }
        return Line.between(openCell(), anyCell());
    }

    /** Returns a cell that shares its row, its column or both with an end of one of the last K + 1 plays. */
    private Cell inLineWithARecentEnd() {
        Line line = randomRecentLine(referee.rules().window() + 1);
        Cell end = random.nextBoolean() ? line.start() : line.end();
        Cell other = openCell();
        return switch (random.nextInt(3)) {
            case 0 -> new Cell(end.row(), other.column());
            case 1 -> new Cell(other.row(), end.column());
            default -> end;
        };
    }

    /** Returns the end that gives the line a recent play's midpoint or, one time in three, misses it by half a row. */
    private Cell acrossAMidpoint(Cell start) {
        Line line = randomRecentLine(referee.rules().window() + 1);
        int nearMiss = random.nextInt(3) == 0 ? 1 : 0;
        return new Cell((int) line.rowSum() - start.row() + nearMiss, (int) line.columnSum() - start.column());
    }

    /** Returns the direction that an earlier play would forbid, or its mirror image, or sometimes a row or a column. */
    private Direction forbiddenDirection(boolean mirrored) {
        if (random.nextInt(4) == 0) {
            return random.nextBoolean() ? new Direction(0, 1) : new Direction(1, 0);
        }
        Line line = randomRecentLine(random.nextBoolean() ? referee.rules().window() + 1 : Integer.MAX_VALUE);
        Direction barred = line.start().equals(line.end())
                ? new Direction(1, 1)
                : referee.rules().barredBy(line.direction());
        return mirrored ? new Direction(barred.down(), -barred.right()) : barred;
    }

    private Cell along(Cell start, Direction direction) {
        int times = 1 + random.nextInt(3);
        return new Cell(start.row() + times * direction.down(), start.column() + times * direction.right());
    }

    private Line randomRecentLine(int playsBack) {
        List<Play> plays = referee.plays();
        return (Line) plays.get(plays.size() - 1 - random.nextInt(Math.min(playsBack, plays.size())));
    }

    private Cell openCell() {
        return open.isEmpty() ? anyCell() : open.get(random.nextInt(open.size()));
    }

    private Cell anyCell() {
        return referee.board()
                .cellAt(random.nextInt(referee.board().size() * referee.board().size()));
    }
}
