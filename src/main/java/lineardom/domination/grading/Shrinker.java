package lineardom.domination.grading;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntUnaryOperator;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import lineardom.domination.rules.Line;
import lineardom.domination.rules.Play;

/**
 * Minimises a move file on which a student's program fails, so that the bug is easy to see. It uses delta debugging: it
 * removes plays, lowers the board size N and lowers K (the number of recent plays that restrict the next one), and
 * keeps each change after which the program still fails.
 */
final class Shrinker {
    static final int MOST_RUNS = 100;

    /** A row of two cells cannot be told from other text on its line, so a smaller board could be misread. */
    private static final int SMALLEST_SIZE = 3;

    private final Predicate<Moves> stillFails;
    private final Set<Moves> tried = new HashSet<>();
    private Moves smallest;

    /** The content of a move file: N as {@code size}, K as {@code window}, and the plays. */
    record Moves(int size, int window, List<Play> plays) {
        Moves with(List<Play> other) {
            return new Moves(size, window, other);
        }

        Moves without(int from, int to) {
            List<Play> fewer = new ArrayList<>(plays);
            fewer.subList(from, to).clear();
            return with(fewer);
        }

        Moves withWindow(int other) {
            return new Moves(size, Math.max(0, other), plays);
        }
    }

    private Shrinker(Moves moves, Predicate<Moves> stillFails) {
        this.smallest = moves;
        this.stillFails = stillFails;
        tried.add(moves);
    }

    /**
     * Returns the smallest failing file that was found. {@code firstWrong} is the number of the first wrong play, or 0
     * if that is unknown.
     */
    static Moves shrink(Moves moves, int firstWrong, Predicate<Moves> stillFails) {
        Shrinker shrinker = new Shrinker(moves, stillFails);
        if (firstWrong > 0 && firstWrong <= moves.plays().size()) {
            shrinker.cutAfter(firstWrong);
        }
        for (Moves before = null; !shrinker.smallest.equals(before); ) {
            before = shrinker.smallest;
            shrinker.dropPlays();
            shrinker.lowerK();
            shrinker.lowerN();
        }
        return shrinker.smallest;
    }

    /** Drops the plays after the wrong one, and then tries it alone or with one earlier play, which often suffices. */
    private void cutAfter(int firstWrong) {
        List<Play> plays = smallest.plays();
        Play wrong = plays.get(firstWrong - 1);
        keepIfFailing(smallest.with(plays.subList(0, firstWrong)));
        if (!keepIfFailing(smallest.with(List.of(wrong)))) {
            // At most a quarter of the runs are spent on pairs.
            for (int other = firstWrong - 2; other >= Math.max(0, firstWrong - 1 - MOST_RUNS / 4); other--) {
                if (smallest.plays().size() <= 2 || keepIfFailing(smallest.with(List.of(plays.get(other), wrong)))) {
                    return;
                }
            }
        }
    }

    /**
     * Removes runs of plays, the longest first. Removing an even number leaves each play with its player. A single play
     * is also removed together with a lower K, so that older plays still expire at the same point.
     */
    private void dropPlays() {
        for (int chunk = Integer.highestOneBit(smallest.plays().size()); chunk >= 1; chunk /= 2) {
            for (int to = smallest.plays().size(); to >= chunk; ) {
                Moves fewer = smallest.without(to - chunk, to);
                boolean dropped = keepIfFailing(fewer) || chunk == 1 && keepWithLowerKIfFailing(fewer);
                to -= dropped || chunk > 2 ? chunk : 1;
            }
        }
    }

    private boolean keepWithLowerKIfFailing(Moves moves) {
        return keepIfFailing(moves.withWindow(moves.window() - 1)) || keepIfFailing(moves.withWindow(0));
    }

    private void lowerK() {
        int window = smallest.window();
        IntStream.of(0, 1, Math.min(window / 2, smallest.plays().size()), window - 1)
                .filter(lower -> lower < window)
                .anyMatch(lower -> keepIfFailing(smallest.withWindow(lower)));
    }

    /**
     * Tries smaller boards in this order: without the rows and columns that hold no line's end, at half the scale,
     * without the margins, and one cell smaller.
     */
    private void lowerN() {
        int[] rows = lines().flatMapToInt(line -> IntStream.of(line.startRow(), line.endRow()))
                .distinct()
                .sorted()
                .toArray();
        int[] columns = lines().flatMapToInt(line -> IntStream.of(line.startColumn(), line.endColumn()))
                .distinct()
                .sorted()
                .toArray();
        boolean hasLinesAllOnTheBoard = rows.length > 0
                && Math.min(rows[0], columns[0]) >= 1
                && Math.max(rows[rows.length - 1], columns[columns.length - 1]) <= smallest.size();
        if (!hasLinesAllOnTheBoard) {
            keepIfFailing(new Moves(
                    Math.min(smallest.size(), Math.max(SMALLEST_SIZE, smallest.size() / 2)),
                    smallest.window(),
                    smallest.plays()));
            return;
        }
        if (!keepMovedIfFailing(rankIn(rows), rankIn(columns))
                && !keepMovedIfFailing(row -> (row - rows[0]) / 2 + 1, column -> (column - columns[0]) / 2 + 1)
                && !keepMovedIfFailing(row -> row - rows[0] + 1, column -> column - columns[0] + 1)) {
            IntUnaryOperator inward = number -> Math.min(number, Math.max(1, smallest.size() - 1));
            keepMovedIfFailing(inward, inward);
        }
    }

    /** Maps every line's ends to new rows and columns, and keeps the result if the board shrinks and it still fails. */
    private boolean keepMovedIfFailing(IntUnaryOperator row, IntUnaryOperator column) {
        List<Play> plays = new ArrayList<>();
        int size = SMALLEST_SIZE;
        for (Play play : smallest.plays()) {
            if (play instanceof Line line) {
                Line moved = new Line(
                        row.applyAsInt(line.startRow()),
                        column.applyAsInt(line.startColumn()),
                        row.applyAsInt(line.endRow()),
                        column.applyAsInt(line.endColumn()));
                if (moved.start().equals(moved.end()) && !line.start().equals(line.end())) {
                    // A line of one cell is invalid for a reason of its own, which would only mislead.
                    return false;
                }
                size = IntStream.of(size, moved.startRow(), moved.startColumn(), moved.endRow(), moved.endColumn())
                        .max()
                        .orElseThrow();
                plays.add(moved);
            } else {
                plays.add(play);
            }
        }
        return size < smallest.size() && keepIfFailing(new Moves(size, smallest.window(), plays));
    }

    private Stream<Line> lines() {
        return smallest.plays().stream().filter(Line.class::isInstance).map(Line.class::cast);
    }

    private static IntUnaryOperator rankIn(int[] sorted) {
        return number -> Arrays.binarySearch(sorted, number) + 1;
    }

    private boolean keepIfFailing(Moves moves) {
        boolean mayRun = !moves.plays().isEmpty() && tried.size() <= MOST_RUNS;
        boolean taken = mayRun && tried.add(moves) && stillFails.test(moves);
        smallest = taken ? moves : smallest;
        return taken;
    }
}
