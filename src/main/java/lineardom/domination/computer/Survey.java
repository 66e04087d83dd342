package lineardom.domination.computer;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.TreeSet;
import java.util.function.Consumer;
import lineardom.domination.rules.Board;
import lineardom.domination.rules.Cell;
import lineardom.domination.rules.Line;
import lineardom.domination.rules.Rasterizer;

/**
 * Finds valid lines without looking ahead: any one, a random one, or those with the largest <i>gain</i>, which is what
 * a line adds to its player's lead. The weaker computer levels and the prompts of a game use it. It works on a board of
 * any size. On a large board it takes a random sample of lines, and improves the best by hill climbing.
 */
public final class Survey {
    private static final int LARGEST_UNSAMPLED_SIZE = 30;
    private static final int SAMPLE_SIZE = 1000;
    private static final int TRIES_PER_STEP_SIZE = 150;

    private final Situation situation;
    private final Board board;
    private final Rasterizer rasterizer;
    private final OpenEnds ends;

    /** A valid line and what it gains. {@code tieBreak} is a random number that orders lines of equal gain. */
    record Found(Line line, int gain, int tieBreak) {
        static final Comparator<Found> BEST_FIRST = Comparator.comparingInt(Found::gain)
                .thenComparingInt(Found::tieBreak)
                .reversed();
    }

    public Survey(Situation situation) {
        this.situation = situation;
        this.board = situation.board();
        this.rasterizer = new Rasterizer(situation.rules());
        this.ends = new OpenEnds(situation.validator().openEnds());
    }

    /** Returns a valid line. It tries every pair of ends if it must, so it is empty only when no line is valid. */
    public Optional<Line> firstValidLine() {
        for (int first = 0; first < ends.count(); first++) {
            for (int second = lowestSecondEnd(first); second < ends.count(); second++) {
                if (isValid(lineOf(first, second))) {
                    return Optional.of(lineOf(first, second));
                }
            }
        }
        return Optional.empty();
    }

    /** Returns up to {@code most} lines that gain most. The seed is fixed, so a position always shows the same ones. */
    public List<Line> bestFew(int most) {
        return bestLines(most, new Random(0)).stream().map(Found::line).toList();
    }

    Optional<Line> randomLine(Random random) {
        for (int tries = 0; tries < SAMPLE_SIZE && ends.count() > 1; tries++) {
            Line line = randomPair(random);
            if (isValid(line)) {
                return Optional.of(line);
            }
        }
        return firstValidLine();
    }

    /** Returns up to {@code most} lines that gain most, the best first. It is empty only when no line is valid. */
    List<Found> bestLines(int most, Random random) {
        TreeSet<Found> best = new TreeSet<>(Found.BEST_FIRST);
        Consumer<Line> consider = line -> {
            if (isValid(line)) {
                int gain = board.preview(situation.toPlay(), rasterizer.cellsOf(line))
                        .gain();
                best.add(new Found(line, gain, random.nextInt()));
                if (best.size() > most) {
                    best.pollLast();
                }
            }
        };
        boolean hasFewPairs = (long) ends.count() * ends.count() <= 2 * SAMPLE_SIZE;
        if (board.size() <= LARGEST_UNSAMPLED_SIZE || hasFewPairs) {
            for (int first = 0; first < ends.count(); first++) {
                for (int second = lowestSecondEnd(first); second < ends.count(); second++) {
                    consider.accept(lineOf(first, second));
                }
            }
            return List.copyOf(best);
        }
        for (int i = 0; i < SAMPLE_SIZE; i++) {
            consider.accept(randomPair(random));
        }
        if (best.isEmpty()) {
            firstValidLine().ifPresent(consider);
        }
        // A sample seldom holds a line that runs along the opponent's. Hill climbing finds one, by moving an end of the
        // best line at random, in ever smaller steps.
        for (int stepSize = board.size() / 2; stepSize > 0 && !best.isEmpty(); stepSize /= 2) {
            for (int i = 0; i < TRIES_PER_STEP_SIZE; i++) {
                consider.accept(nudged(best.first().line(), stepSize, random));
            }
        }
        return List.copyOf(best);
    }

    private Line nudged(Line line, int stepSize, Random random) {
        boolean startMoves = random.nextBoolean();
        Cell moving = startMoves ? line.start() : line.end();
        Cell moved = new Cell(nudged(moving.row(), stepSize, random), nudged(moving.column(), stepSize, random));
        return Line.between(moved, startMoves ? line.end() : line.start());
    }

    private int nudged(int coordinate, int stepSize, Random random) {
        return Math.max(1, Math.min(board.size(), coordinate + random.nextInt(2 * stepSize + 1) - stepSize));
    }

    private int lowestSecondEnd(int first) {
        return situation.rules().orderOfEndsMatters() ? 0 : first + 1;
    }

    private Line randomPair(Random random) {
        return lineOf(random.nextInt(ends.count()), random.nextInt(ends.count()));
    }

    private Line lineOf(int first, int second) {
        return Line.between(board.cellAt(ends.get(first)), board.cellAt(ends.get(second)));
    }

    private boolean isValid(Line line) {
        return situation.validator().faultOf(line).isEmpty();
    }
}
