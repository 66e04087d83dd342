package lineardom.othello.computer;

import java.util.List;
import java.util.Random;
import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;
import lineardom.othello.rules.Board;
import lineardom.othello.rules.Square;
import lineardom.search.AlphaBeta;
import lineardom.search.Level;
import lineardom.search.TranspositionTable;

/**
 * Chooses the computer's move at the three lower levels. {@code easy} moves at random, {@code medium} looks three plies
 * ahead, and {@code hard} searches deeper and solves the endgame. The public methods also accept {@code expert}, which
 * they leave to {@link Computer}.
 */
public final class Opponent {
    private static final int MEDIUM_DEPTH = 3;
    private static final int HARD_SOLVES_FROM_EMPTIES = 18;
    /** This many moves and evaluations for one choice take about half a second. */
    private static final long HARD_WORK = 5_000_000;

    private static final int TABLE_BITS = 18;

    private Opponent() {}

    /** Chooses a move with no time limit. The player to move must have a legal move. */
    public static Square choose(Level level, Board board, Random random) {
        return choose(level, board, random, Double.POSITIVE_INFINITY);
    }

    /** Chooses a move within the given number of seconds. */
    public static Square choose(Level level, Board board, Random random, double seconds) {
        return new Computer(level, Strength.FULL)
                .choose(board.toMove().piece(), List.of(BitBoard.of(board)), random, Limits.NONE.within(seconds))
                .move();
    }

    /** Chooses a move with the given share of the usual work. Here {@code expert} plays as {@code medium}. */
    static Square choose(Level level, BitBoard bits, Random random, double share, BooleanSupplier timeUp) {
        int[] options = bits.options();
        if (level == Level.EASY || options.length == 1) {
            return new Square(options[random.nextInt(options.length)]);
        }
        // Each further empty square takes about three times as long to solve.
        if (level == Level.HARD && bits.empties() <= HARD_SOLVES_FROM_EMPTIES + Math.log(share) / Math.log(3)) {
            try {
                return Endgame.solve(bits, () -> {
                            if (timeUp.getAsBoolean()) {
                                throw new CancellationException();
                            }
                        })
                        .move()
                        .orElseThrow();
            } catch (CancellationException outOfTime) {
                return choose(Level.MEDIUM, bits, random, 1, () -> false);
            }
        }
        AlphaBeta search = new AlphaBeta(new HardMidgame(bits, random.nextLong()), new TranspositionTable(TABLE_BITS));
        return new Square(search.deepen(MEDIUM_DEPTH, level == Level.HARD ? (long) (share * HARD_WORK) : 0, timeUp)
                .move());
    }
}
