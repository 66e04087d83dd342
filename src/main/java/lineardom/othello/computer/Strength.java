package lineardom.othello.computer;

import java.util.Random;
import java.util.function.BooleanSupplier;
import lineardom.io.Words;
import lineardom.othello.rules.Square;
import lineardom.search.AlphaBeta;

/**
 * How well {@code expert} plays, from 1 to 10. Below 10 it errs as a person does: it looks less far and misjudges each
 * move a little, so that it mostly loses little, and now and then it has a lapse.
 */
public record Strength(int rung) {
    public static final Strength FULL = new Strength(10);

    /** By rung, from 1. The benchmark's part {@code strengths} plays each against the one below. */
    private static final int[] PLIES = {1, 2, 3, 4, 6, 8, 10, 13, 17};

    /** In discs: a move that loses this much is chosen 1/e times as often as the best. */
    private static final double[] HAZE = {3.8, 2.75, 2.2, 1.45, 1.1, 0.8, 0.5, 0.31, 0.12};

    private static final double LAPSES = 0.06;
    private static final double HAZE_IN_A_LAPSE = 4;
    private static final int TABLE_BITS = 16;

    /** Anything but a number from 1 to 10 is a {@link UserError}. */
    public static Strength read(String word, String what) {
        return new Strength(Words.number(word, what, 1, FULL.rung));
    }

    /** Only below full strength. The side to move must have a move. */
    Square choose(BitBoard board, Random random, BooleanSupplier stop) {
        Effort effort = new Effort(stop);
        RootSearch root = new RootSearch(Tables.of(board, TABLE_BITS, 1).lookahead(effort), board);
        AlphaBeta.Choice best = root.deepenTo(PLIES[rung - 1]);
        double haze = Weights.DISC * HAZE[rung - 1] * (random.nextDouble() < LAPSES ? HAZE_IN_A_LAPSE : 1);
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
