package lineardom.othello.computer;

import java.util.stream.IntStream;
import lineardom.othello.bitboard.MoveGenerator;

/**
 * Finishes the endgame search when at most three squares are empty, and returns a bound on the margin (the mover's
 * final lead in discs). Nearly all of the search's positions are here, so a table or a sort would cost more than it
 * saves. Quadrants with an odd number of empty squares come first, since the mover can expect the last move there.
 */
final class LastSquares {
    private static final long[] NEIGHBOURS = IntStream.range(0, 64)
            .mapToLong(square -> Bits.around(1L << square))
            .toArray();
    private static final int NO_MOVE = -100;

    private LastSquares() {}

    /** Returns a lower bound on the margin if the margin is above alpha, and an upper bound if not. */
    static int search(long own, long opposing, long empty, int alpha) {
        if (Long.bitCount(empty) < 3) {
            return Long.bitCount(empty) == 2
                    ? searchTwoSquares(own, opposing, empty, alpha)
                    : empty == 0 ? Bits.finalMargin(own, opposing, 0) : solveOneSquare(own, opposing, empty);
        }
        int best = tryEach(own, opposing, empty, alpha);
        if (best != NO_MOVE) {
            return best;
        }
        int reply = tryEach(opposing, own, empty, -alpha - 1);
        return reply == NO_MOVE ? Bits.finalMargin(own, opposing, empty) : -reply;
    }

    /** Tries each empty square, and returns the best value, or {@link #NO_MOVE} if the mover must pass. */
    private static int tryEach(long own, long opposing, long empty, int alpha) {
        long odd = Bits.oddQuadrants(empty);
        int best = NO_MOVE;
        for (long left = empty; left != 0 && best <= alpha; ) {
            long disc = Long.lowestOneBit(Bits.prefer(left, odd));
            left ^= disc;
            long flips = flips(disc, own, opposing);
            if (flips != 0) {
                best = Math.max(best, -search(opposing ^ flips, own ^ flips ^ disc, empty ^ disc, -alpha - 1));
            }
        }
        return best;
    }

    private static int searchTwoSquares(long own, long opposing, long empty, int alpha) {
        int best = tryBoth(own, opposing, empty, alpha);
        if (best != NO_MOVE) {
            return best;
        }
        int reply = tryBoth(opposing, own, empty, -alpha - 1);
        return reply == NO_MOVE ? Bits.finalMargin(own, opposing, empty) : -reply;
    }

    private static int tryBoth(long own, long opposing, long empty, int alpha) {
        int best = NO_MOVE;
        for (long left = empty; left != 0 && best <= alpha; left &= left - 1) {
            long disc = Long.lowestOneBit(left);
            long flips = flips(disc, own, opposing);
            if (flips != 0) {
                best = Math.max(best, -solveOneSquare(opposing ^ flips, own ^ flips ^ disc, empty ^ disc));
            }
        }
        return best;
    }

    private static int solveOneSquare(long own, long opposing, long empty) {
        int lead = Long.bitCount(own) - Long.bitCount(opposing);
        int flipped = LastFlipCounter.count(empty, own, opposing);
        if (flipped != 0) {
            return lead + 2 * flipped + 1;
        }
        flipped = LastFlipCounter.count(empty, opposing, own);
        return flipped != 0 ? lead - 2 * flipped - 1 : lead + Integer.signum(lead);
    }

    private static long flips(long disc, long own, long opposing) {
        int square = Long.numberOfTrailingZeros(disc) & 63;
        return (NEIGHBOURS[square] & opposing) == 0 ? 0 : MoveGenerator.flips(square, own, opposing);
    }
}
