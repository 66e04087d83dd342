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

/** Makes a move file as small as it can be while a program still goes wrong on it. */
final class Shrinker {
    static final int MOST_RUNS = 100;

    /** A row of two cells cannot be told from other text on its line, so a smaller board could be misread. */
    private static final int SMALLEST_SIZE = 3;

    private final Predicate<Moves> goesWrong;
    private final Set<Moves> tried = new HashSet<>();
    private Moves smallest;

    /** N, K and the plays. */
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

    private Shrinker(Moves moves, Predicate<Moves> goesWrong) {
        this.smallest = moves;
        this.goesWrong = goesWrong;
        tried.add(moves);
    }

    /** The first wrong play is 0 if none can be named. Gives the last file on which the program went wrong. */
    static Moves shrink(Moves moves, int firstWrong, Predicate<Moves> goesWrong) {
        Shrinker shrinker = new Shrinker(moves, goesWrong);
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

    /** The wrong play by itself, or with one other, is often enough. */
    private void cutAfter(int firstWrong) {
        List<Play> plays = smallest.plays();
        Play wrong = plays.get(firstWrong - 1);
        take(smallest.with(plays.subList(0, firstWrong)));
        if (!take(smallest.with(List.of(wrong)))) {
            for (int other = firstWrong - 2; other >= Math.max(0, firstWrong - 1 - MOST_RUNS / 4); other--) {
                if (smallest.plays().size() <= 2 || take(smallest.with(List.of(plays.get(other), wrong)))) {
                    return;
                }
            }
        }
    }

    /** Long stretches first. An even one keeps each play its player, and a bar lapses as before if K drops too. */
    private void dropPlays() {
        for (int stretch = Integer.highestOneBit(smallest.plays().size()); stretch >= 1; stretch /= 2) {
            for (int to = smallest.plays().size(); to >= stretch; ) {
                Moves fewer = smallest.without(to - stretch, to);
                boolean dropped = take(fewer)
                        || stretch == 1 && (take(fewer.withWindow(fewer.window() - 1)) || take(fewer.withWindow(0)));
                to -= dropped || stretch > 2 ? stretch : 1;
            }
        }
    }

    private void lowerK() {
        int window = smallest.window();
        IntStream.of(0, 1, Math.min(window / 2, smallest.plays().size()), window - 1)
                .filter(lower -> lower < window)
                .anyMatch(lower -> take(smallest.withWindow(lower)));
    }

    /** Without the rows and columns that no end is in; else at half the scale, without the margins, or one smaller. */
    private void lowerN() {
        int[] rows = lines().flatMapToInt(line -> IntStream.of(line.startRow(), line.endRow()))
                .distinct()
                .sorted()
                .toArray();
        int[] columns = lines().flatMapToInt(line -> IntStream.of(line.startColumn(), line.endColumn()))
                .distinct()
                .sorted()
                .toArray();
        if (rows.length == 0
                || Math.min(rows[0], columns[0]) < 1
                || Math.max(rows[rows.length - 1], columns[columns.length - 1]) > smallest.size()) {
            take(new Moves(
                    Math.min(smallest.size(), Math.max(SMALLEST_SIZE, smallest.size() / 2)),
                    smallest.window(),
                    smallest.plays()));
            return;
        }
        if (!takeMoved(rankIn(rows), rankIn(columns))
                && !takeMoved(row -> (row - rows[0]) / 2 + 1, column -> (column - columns[0]) / 2 + 1)
                && !takeMoved(row -> row - rows[0] + 1, column -> column - columns[0] + 1)) {
            IntUnaryOperator inward = number -> Math.min(number, Math.max(1, smallest.size() - 1));
            takeMoved(inward, inward);
        }
    }

    private boolean takeMoved(IntUnaryOperator row, IntUnaryOperator column) {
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
        return size < smallest.size() && take(new Moves(size, smallest.window(), plays));
    }

    private Stream<Line> lines() {
        return smallest.plays().stream().filter(Line.class::isInstance).map(Line.class::cast);
    }

    private static IntUnaryOperator rankIn(int[] sorted) {
        return number -> Arrays.binarySearch(sorted, number) + 1;
    }

    private boolean take(Moves moves) {
        boolean taken =
                !moves.plays().isEmpty() && tried.size() <= MOST_RUNS && tried.add(moves) && goesWrong.test(moves);
        smallest = taken ? moves : smallest;
        return taken;
    }
}
