package lineardom.othello.computer;

import java.util.stream.IntStream;

/**
 * The last few empty squares of an exact search, where nearly all of its positions are. Here a table or a sort costs
 * more than it saves. The only ordering is parity: first the quarters of the board where the mover can expect the last
 * move.
 */
final class LastSquares {
    private static final long[] QUARTERS = {0x0F0F0F0FL, 0xF0F0F0F0L, 0x0F0F0F0FL << 32, 0xF0F0F0F0L << 32};
    private static final long[] NEIGHBOURS = IntStream.range(0, 64)
            .mapToLong(square -> Bits.around(1L << square))
            .toArray();
    private static final int NO_MOVE = -100;

    private LastSquares() {}

    /** The quarters that have an odd number of empty squares. */
    static long oddQuarters(long empty) {
        long odd = 0;
        for (long quarter : QUARTERS) {
            odd |= quarter & -(Long.bitCount(empty & quarter) & 1L);
        }
        return odd;
    }

    /** A bound on the margin, as {@link Endgame} gives one. */
    static int test(long own, long opposing, long empty, int alpha) {
        if (Long.bitCount(empty) < 3) {
            return Long.bitCount(empty) == 2 ? two(own, opposing, empty, alpha) : fewer(own, opposing, empty);
        }
        int best = tryEach(own, opposing, empty, alpha);
        if (best != NO_MOVE) {
            return best;
        }
        int reply = tryEach(opposing, own, empty, -alpha - 1);
        return reply == NO_MOVE ? Bits.finalMargin(own, opposing, empty) : -reply;
    }

    private static int tryEach(long own, long opposing, long empty, int alpha) {
        long odd = oddQuarters(empty);
        int best = NO_MOVE;
        for (long left = empty; left != 0 && best <= alpha; ) {
            long disc = Long.lowestOneBit((left & odd) != 0 ? left & odd : left);
            left ^= disc;
            long flips = flips(disc, own, opposing);
            if (flips != 0) {
                best = Math.max(best, -test(opposing ^ flips, own ^ flips ^ disc, empty ^ disc, -alpha - 1));
            }
        }
        return best;
    }

    private static int two(long own, long opposing, long empty, int alpha) {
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
                best = Math.max(best, -fewer(opposing ^ flips, own ^ flips ^ disc, empty ^ disc));
            }
        }
        return best;
    }

    /** One empty square, or none. */
    private static int fewer(long own, long opposing, long empty) {
        int lead = Long.bitCount(own) - Long.bitCount(opposing);
        long flips = flips(empty, own, opposing);
        if (flips != 0) {
            return lead + 2 * Long.bitCount(flips) + 1;
        }
        flips = flips(empty, opposing, own);
        return flips != 0 ? lead - 2 * Long.bitCount(flips) - 1 : Bits.finalMargin(own, opposing, empty);
    }

    private static long flips(long disc, long own, long opposing) {
        int square = Long.numberOfTrailingZeros(disc);
        return disc == 0 || (NEIGHBOURS[square & 63] & opposing) == 0 ? 0 : Bits.flips(square, own, opposing);
    }
}
