package lineardom.othello.computer;

import java.util.Random;
import lineardom.othello.rules.Board;
import lineardom.othello.rules.Square;
import lineardom.search.AlphaBeta;
import lineardom.search.Level;
import lineardom.search.TranspositionTable;

/**
 * The computer players: {@code easy} moves at random, {@code medium} looks three plies ahead, {@code hard} searches,
 * and {@code expert} has a trained evaluation.
 */
public final class Opponent {
    private static final int MEDIUM_DEPTH = 3;
    private static final int SOLVES_FROM = 18;
    /** Moves made and positions estimated, for one choice: about half a second. */
    private static final long HARD_WORK = 5_000_000;

    private static final int TABLE_BITS = 18;

    private static final double SECONDS_FOR_USUAL_WORK = 3;

    /** With less than this there is no time to load the weights, and {@code expert} plays as {@code medium} does. */
    private static final double LEAST_SHARE = 0.02;

    private Opponent() {}

    /** The player to move must have a move. */
    public static Square choose(Level level, Board board, Random random) {
        return choose(level, board, random, Double.POSITIVE_INFINITY);
    }

    /** With less time than a slow machine needs for the usual work, it does a share of that. */
    public static Square choose(Level level, Board board, Random random, double seconds) {
        double share = Math.min(1, seconds / SECONDS_FOR_USUAL_WORK);
        BitBoard bits = BitBoard.of(board);
        int[] options = bits.options();
        if (level == Level.EASY || options.length == 1) {
            return new Square(options[random.nextInt(options.length)]);
        }
        if (level == Level.EXPERT && share > LEAST_SHARE) {
            long deadline = System.nanoTime() + (long) (Math.min(seconds, Integer.MAX_VALUE) * 1e9);
            Expert.Budget budget = share < 1 ? new Expert.Budget((long) (share * Expert.WORK), 0) : Expert.Budget.USUAL;
            return new Expert(bits, budget, () -> System.nanoTime() - deadline > 0)
                    .best()
                    .move();
        }
        // Each further empty square takes about three times as long to solve.
        if (level == Level.HARD && bits.empties() <= SOLVES_FROM + Math.log(share) / Math.log(3)) {
            return Endgame.solve(bits, () -> {}).move().orElseThrow();
        }
        AlphaBeta search = new AlphaBeta(new HardMidgame(bits, random.nextLong()), new TranspositionTable(TABLE_BITS));
        return new Square(search.deepen(MEDIUM_DEPTH, level == Level.HARD ? (long) (share * HARD_WORK) : 0)
                .move());
    }
}
