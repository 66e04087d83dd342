package lineardom.domination.generating;

import java.util.List;
import java.util.Random;
import lineardom.domination.rules.Cell;
import lineardom.domination.rules.Direction;
import lineardom.domination.rules.Line;
import lineardom.domination.rules.Play;
import lineardom.domination.rules.Referee;

/**
 * Proposes candidate lines for the next play. A uniformly random line would usually break several rules at once, and so
 * would test none of them.
 */
final class CandidateLines {
    private static final int MOST_TRIES = 12;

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

    /** Returns a line from a legal end to another, or to a cell that has something in common with an earlier play. */
    Line next() {
        int strategy = referee.plays().isEmpty() ? 0 : random.nextInt(10);
        for (int tries = 0; tries < MOST_TRIES; tries++) {
            Cell start = openCell();
            Cell end = switch (strategy) {
                case 0, 1 -> openCell();
                case 2 -> anyCell();
                case 3 -> tries + random.nextInt(4) == 0 ? start : besideARecentEnd();
                case 4 -> besideARecentEnd();
                case 5 -> acrossAMidpoint(start);
                case 6 -> along(start, new Direction(random.nextInt(5) - 2, random.nextInt(5) - 2));
                default -> along(start, likeABarredDirection(strategy == 7));
            };
            boolean needsAnOpenEnd = strategy >= 5 && tries <= MOST_TRIES / 2;
            if (referee.board().contains(end) && (!needsAnOpenEnd || open.contains(end))) {
                return random.nextBoolean() ? Line.between(start, end) : Line.between(end, start);
            }
        }
        return Line.between(openCell(), anyCell());
    }

    /** Returns a cell that shares its row, its column or both with an end of one of the last K + 1 plays. */
    private Cell besideARecentEnd() {
        Line line = recent(referee.rules().window() + 1);
        Cell end = random.nextBoolean() ? line.start() : line.end();
        Cell other = openCell();
        return switch (random.nextInt(3)) {
            case 0 -> new Cell(end.row(), other.column());
            case 1 -> new Cell(other.row(), end.column());
            default -> end;
        };
    }

    private Cell acrossAMidpoint(Cell start) {
        Line line = recent(referee.rules().window() + 1);
        int slip = random.nextInt(3) == 0 ? 1 : 0;
        return new Cell((int) line.rowSum() - start.row() + slip, (int) line.columnSum() - start.column());
    }

    private Direction likeABarredDirection(boolean mirrored) {
        if (random.nextInt(4) == 0) {
            return random.nextBoolean() ? new Direction(0, 1) : new Direction(1, 0);
        }
        Line line = recent(random.nextBoolean() ? referee.rules().window() + 1 : Integer.MAX_VALUE);
        Direction barred = line.start().equals(line.end())
                ? new Direction(1, 1)
                : referee.rules().barredBy(line.direction());
        return mirrored ? new Direction(barred.down(), -barred.right()) : barred;
    }

    private Cell along(Cell start, Direction direction) {
        int times = 1 + random.nextInt(3);
        return new Cell(start.row() + times * direction.down(), start.column() + times * direction.right());
    }

    private Line recent(int most) {
        List<Play> plays = referee.plays();
        return (Line) plays.get(plays.size() - 1 - random.nextInt(Math.min(most, plays.size())));
    }

    private Cell openCell() {
        return open.isEmpty() ? anyCell() : open.get(random.nextInt(open.size()));
    }

    private Cell anyCell() {
        return referee.board()
                .cellAt(random.nextInt(referee.board().size() * referee.board().size()));
    }
}
