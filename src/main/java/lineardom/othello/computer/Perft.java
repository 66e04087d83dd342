package lineardom.othello.computer;

import java.util.Arrays;
import java.util.function.LongConsumer;
import lineardom.othello.bitboard.MoveGenerator;

/**
 * Perft, the standard test of a move generator: it counts the move sequences of a given length, to compare with known
 * counts. A pass counts as a move, and a game that ends early counts as one sequence.
 */
public final class Perft {
    /** Up to this depth, a subtree is too small to be worth handing to another core. */
    private static final int MAX_SEQUENTIAL_DEPTH = 8;

    private Perft() {}

    /** Returns the count. Each subtotal is also passed to {@code found}, from any thread, to show progress. */
    public static long count(BitBoard board, int depth, LongConsumer found) {
        if (depth > MAX_SEQUENTIAL_DEPTH && !board.isOver()) {
            return Arrays.stream(board.options())
                    .parallel()
                    .mapToLong(move -> count(board.after(move), depth - 1, found))
                    .sum();
        }
        long count = depth == 0 ? 1 : count(board.own(), board.opposing(), board.empty(), depth);
        found.accept(count);
        return count;
    }

    private static long count(long own, long opposing, long empty, int depth) {
        long moves = MoveGenerator.moves(own, opposing, empty);
        if (depth == 1) {
            return Math.max(1, Long.bitCount(moves));
        }
        if (moves == 0) {
            return MoveGenerator.moves(opposing, own, empty) == 0 ? 1 : count(opposing, own, empty, depth - 1);
        }
        long count = 0;
        for (; moves != 0; moves &= moves - 1) {
            long disc = Long.lowestOneBit(moves);
            long flips = MoveGenerator.flips(Long.numberOfTrailingZeros(moves), own, opposing);
            count += count(opposing ^ flips, own ^ flips ^ disc, empty ^ disc, depth - 1);
        }
        return count;
    }
}
