package lineardom.othello.computer;

import java.util.List;
import java.util.Random;
import java.util.function.BooleanSupplier;
import lineardom.io.UserError;
import lineardom.io.Words;
import lineardom.othello.rules.Square;
import lineardom.search.AlphaBeta;

/**
 * How well {@code expert} plays, from 1 to 10. The lowest three strengths are {@link Learner}s. From 4 to 9 it errs as
 * a practised player does: it looks less far and misjudges each move a little, so that it mostly loses little, and now
 * and then it has a lapse. The benchmark's part {@code strengths} plays each strength against the one below.
 */
public record Strength(int rung) {
    public static final Strength FULL = new Strength(10);

    private static final List<Learner> LEARNERS =
            List.of(new Learner(1, 0, 3.5), new Learner(1, 0.42, 6), new Learner(3, 1, 8.6));

    /** The depth of the search, for each strength above the learners. */
    private static final int[] PLIES = {3, 5, 7, 10, 13, 17};

    /** For the same strengths, in discs: a move that loses this much is chosen 1/e times as often as the best. */
    private static final double[] HAZE = {2.35, 1.42, 0.82, 0.5, 0.31, 0.12};

    private static final double LAPSES = 0.06;
    private static final double HAZE_IN_A_LAPSE = 4;
    private static final int TABLE_BITS = 16;

    /** Anything but a number from 1 to 10 is a {@link UserError}. */
    public static Strength read(String word, String what) {
        return new Strength(Words.number(word, what, 1, FULL.rung));
    }

    /** Only below full strength. The side to move must have a move. */
    Square choose(BitBoard board, Random random, BooleanSupplier stop) {
        if (rung <= LEARNERS.size()) {
            return LEARNERS.get(rung - 1).choose(board, random, stop);
        }
        int index = rung - LEARNERS.size() - 1;
        Effort effort = new Effort(stop);
        RootSearch root = new RootSearch(Tables.of(board, TABLE_BITS, 1).lookahead(effort), board);
        AlphaBeta.Choice best = root.deepenTo(PLIES[index]);
        double haze = Weights.DISC * HAZE[index] * (random.nextDouble() < LAPSES ? HAZE_IN_A_LAPSE : 1);
        int chosen = best.move();
        int seemsBest = best.value() + misjudgement(haze, random);
        for (int move : root.moves()) {
            int needed = seemsBest - misjudgement(haze, random);
            if (move != best.move() && needed < best.value() && root.isAbove(needed, move) && !effort.isStopped()) {
                chosen = move;
                seemsBest += Math.max(0, root.valueOf(move) - needed);
            }
        }
        return new Square(chosen);
    }

    /** Of Gumbel's distribution, under which the odds of a move fall evenly with each disc that it loses. */
    private static int misjudgement(double haze, Random random) {
        return (int) (-haze * StrictMath.log(-StrictMath.log(random.nextDouble(1e-6, 1))));
    }
}
