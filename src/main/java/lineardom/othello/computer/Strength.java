package lineardom.othello.computer;

import java.util.List;
import java.util.Random;
import java.util.function.BooleanSupplier;
import lineardom.io.UserError;
import lineardom.io.Words;
import lineardom.othello.rules.Square;
import lineardom.search.AlphaBeta;

/**
 * How well the computer level {@code expert} plays, from 1 to 10, so that a person can pick a fair opponent. Strength
 * 10 is the full search. Strengths 1 to 3 are {@link BeginnerPlayer}s. From 4 to 9 it errs as a practised player does:
 * it searches less deep and samples its move by softmax, so most of its mistakes are small. Now and then it has a
 * lapse, in which the softmax temperature is higher.
 */
public record Strength(int number) {
    public static final Strength FULL = new Strength(10);

    private static final List<BeginnerPlayer> BEGINNERS =
            List.of(new BeginnerPlayer(1, 0, 3.5), new BeginnerPlayer(1, 0.42, 6), new BeginnerPlayer(3, 1, 8.6));

    /** These are the search depths of strengths 4 to 9. */
    private static final int[] PLIES = {3, 5, 7, 10, 13, 17};

    /** These are their temperatures: a move that loses this many discs is chosen 1/e times as often as the best. */
    private static final double[] TEMPERATURE = {2.35, 1.42, 0.82, 0.5, 0.31, 0.12};

    private static final double LAPSE_RATE = 0.06;
    private static final double LAPSE_FACTOR = 4;
    private static final int TABLE_BITS = 16;

    /** Parses a number from 1 to 10. Anything else is a {@link UserError}, which calls the input {@code what}. */
    public static Strength read(String word, String what) {
        return new Strength(Words.number(word, what, 1, FULL.number));
    }

    /** Chooses a move at any strength below the full one. The side to move must have a move. */
    Square choose(BitBoard board, Random random, BooleanSupplier stop) {
        if (number <= BEGINNERS.size()) {
            return BEGINNERS.get(number - 1).choose(board, random, stop);
        }
        int index = number - BEGINNERS.size() - 1;
        NodeBudget nodeBudget = new NodeBudget(stop);
        RootSearch root = new RootSearch(SearchTables.of(board, TABLE_BITS, 1).midgame(nodeBudget), board);
        AlphaBeta.Choice best = root.deepenTo(PLIES[index]);
        double temperature = Weights.DISC * TEMPERATURE[index] * (random.nextDouble() < LAPSE_RATE ? LAPSE_FACTOR : 1);
        int chosen = best.move();
        int bestNoisyValue = best.value() + gumbelNoise(temperature, random);
        for (int move : root.moves()) {
            int needed = bestNoisyValue - gumbelNoise(temperature, random);
            boolean couldOvertake = move != best.move() && needed < best.value();
            if (couldOvertake && root.isAbove(needed, move) && !nodeBudget.isStopped()) {
                chosen = move;
                bestNoisyValue += Math.max(0, root.valueOf(move) - needed);
            }
        }
        return new Square(chosen);
    }

    /** Draws Gumbel noise. Taking the best of the noisy values samples from their softmax (the Gumbel-max trick). */
    private static int gumbelNoise(double temperature, Random random) {
        return (int) (-temperature * StrictMath.log(-StrictMath.log(random.nextDouble(1e-6, 1))));
    }
}
