package lineardom.domination.computer;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Random;
import lineardom.domination.rules.Line;
import lineardom.domination.rules.Play;
import lineardom.domination.rules.Player;
import lineardom.search.AlphaBeta;
import lineardom.search.Level;
import lineardom.search.TranspositionTable;

/**
 * Chooses the plays of the four computer levels, and gives hints. {@code easy} draws a random line, and {@code medium}
 * the line that adds most to its lead. {@code hard} and {@code expert} use alpha-beta search, and {@code expert} solves
 * a position exactly where it can. No level makes an invalid play, and only those that search pass when they could draw
 * a line.
 */
public final class Opponent {
    /** A board with a larger N has too many lines for a {@link LineTable}, so its lines are sampled. */
    static final int LARGEST_SEARCHED_SIZE = 20;

    private static final FastGame.Breadth WIDE = new FastGame.Breadth(48, 12);
    /** This replaces {@link #WIDE} above {@link #MANY_LINES} lines, where even two plies would take seconds. */
    private static final FastGame.Breadth NARROW = new FastGame.Breadth(16, 6);

    private static final int MANY_LINES = 20_000;
    /** This is how many lines {@code hard} may examine for one play, which takes well under a second. */
    static final long HARD_WORK_BUDGET = 50_000_000;

    private static final int TABLE_BITS = 16;

    /** On a board that is too large to search, {@code hard} looks at the replies to this many lines. */
    static final int LARGE_BOARD_CANDIDATES = 4;

    /** {@code expert} does this many times the work of {@code hard}. */
    private static final int EXPERT_FACTOR = 6;

    /** The empty 5x5 board is the largest position that is sure to be solved in seconds. */
    private static final int SMALL_BOARD_CELLS = 25;

    /** On a larger board, solving is tried only when no more lines than this are left. */
    private static final int MAX_LINES_TO_SOLVE = 300;

    private static final long MOST_POSITIONS = 12_000_000;
    private static final int PLAYS_FORESEEN = 3;

    private Opponent() {}

    /**
     * A suggested play and what is expected to follow it.
     *
     * @param line the principal variation, which is a sequence of plays that starts with the suggested one
     * @param lead the mover's expected lead in cells, if the position was searched
     */
    public record Advice(List<Play> line, OptionalDouble lead) {
        static Advice of(Optional<Line> line) {
            return new Advice(List.of(line.isPresent() ? line.get() : Play.PASS), OptionalDouble.empty());
        }
    }

    /** Returns the level's play. The game must not be over. */
    public static Play choose(Level level, Situation situation, Random random) {
        return advise(level, situation, random).line().get(0);
    }

    public static Advice advise(Level level, Situation situation, Random random) {
        Survey survey = new Survey(situation);
        int factor = level == Level.EXPERT ? EXPERT_FACTOR : 1;
        if (level == Level.EASY || level == Level.MEDIUM) {
            return Advice.of(
                    level == Level.EASY
                            ? survey.randomLine(random)
                            : survey.bestLines(1, random).stream().findFirst().map(Survey.Found::line));
        }
        if (situation.rules().size() > LARGEST_SEARCHED_SIZE) {
            return Advice.of(twoPlyCandidates(situation, factor * LARGE_BOARD_CANDIDATES, random).stream()
                    .min(Survey.Found.BEST_FIRST)
                    .map(Survey.Found::line));
        }
        if (survey.firstValidLine().isEmpty()) {
            return Advice.of(Optional.empty());
        }
        List<Line> lines = LineTable.liveLines(situation);
        Optional<Advice> exact = level == Level.EXPERT ? solved(situation, lines.size()) : Optional.empty();
        return exact.orElseGet(() -> searched(situation, lines, factor * HARD_WORK_BUDGET, random));
    }

    /** Returns how many positions the solver may search here and still be quick, or 0 if it is not worth trying. */
    static long mostPositionsToSolve(Situation situation, int lines) {
        boolean small = situation.rules().size() * situation.rules().size() <= SMALL_BOARD_CELLS;
        boolean tooLarge = !small && lines > MAX_LINES_TO_SOLVE;
        if (!situation.rules().needsEmptyEnds() || tooLarge) {
            return 0;
        }
        // Each position of a larger board costs more to search.
        return small ? MOST_POSITIONS : MOST_POSITIONS / 10;
    }

    static FastGame.Breadth breadthFor(List<Line> lines) {
        return lines.size() > MANY_LINES ? NARROW : WIDE;
    }

    private static Optional<Advice> solved(Situation situation, int lines) {
        long most = mostPositionsToSolve(situation, lines);
        int sign = situation.toPlay() == Player.X ? 1 : -1;
        return most == 0
                ? Optional.empty()
                : Solver.solve(situation, most, positions -> {})
                        .map(solution ->
                                new Advice(List.of(solution.best()), OptionalDouble.of(sign * solution.value())));
    }

    private static Advice searched(Situation situation, List<Line> lines, long work, Random random) {
        Collections.shuffle(lines, random);
        FastGame game = new FastGame(situation, lines, breadthFor(lines));
        AlphaBeta search = new AlphaBeta(game, new TranspositionTable(TABLE_BITS));
        double lead = (double) search.deepen(2, work).value() / FastGame.HALVES;
        return new Advice(search.line(PLAYS_FORESEEN).stream().map(game::playOf).toList(), OptionalDouble.of(lead));
    }

    /**
     * Looks two plies ahead on a board that is too large to search. It takes the given number of lines that gain most,
     * and scores each, in half cells, as its gain less half the gain of the best reply found.
     */
    static List<Survey.Found> twoPlyCandidates(Situation situation, int count, Random random) {
        List<Survey.Found> weighed = new ArrayList<>();
        for (Survey.Found found : new Survey(situation).bestLines(count, random)) {
            List<Survey.Found> replies = new Survey(situation.after(found.line())).bestLines(1, random);
            int reply = replies.isEmpty() ? 0 : replies.get(0).gain();
            weighed.add(new Survey.Found(found.line(), FastGame.HALVES * found.gain() - reply, found.tieBreak()));
        }
        return weighed;
    }
}
