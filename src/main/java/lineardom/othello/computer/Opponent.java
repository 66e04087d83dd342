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

    private Opponent() {}

    /** The player to move must have a move. */
    public static Square choose(Level level, Board board, Random random) {
        BitBoard bits = BitBoard.of(board);
        int[] options = bits.options();
        if (level == Level.EASY || options.length == 1) {
            return new Square(options[random.nextInt(options.length)]);
        }
        if (level == Level.EXPERT) {
            return new Expert(bits, Expert.Budget.USUAL, () -> false).best().move();
        }
        if (level == Level.HARD && bits.empties() <= SOLVES_FROM) {
            return Endgame.solve(bits, () -> {}).move().orElseThrow();
        }
        AlphaBeta search = new AlphaBeta(new Midgame(bits, random.nextLong()), new TranspositionTable(TABLE_BITS));
        return new Square(
                search.deepen(MEDIUM_DEPTH, level == Level.HARD ? HARD_WORK : 0).move());
    }
}
