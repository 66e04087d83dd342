package lineardom.othello.computer;

import lineardom.othello.bitboard.MoveGenerator;

/**
 * Counts the discs that a move on the last empty square flips, faster than finding them. The endgame search does this
 * at nearly every leaf. Every other square that is not the mover's is the opponent's, so the mover's eight bits of each
 * line are enough to look the count up. A board with unplayable squares falls back on the move generator.
 */
final class LastFlipCounter {
    private static final long FILE_A = 0x0101010101010101L;

    /** Multiplying by this gathers file a into the top byte, with row 1 lowest. */
    private static final long FILE_TO_BYTE = 0x0102040810204080L;

    /** The counts are indexed by the move's place in the line, and then by the mover's bits in that line. */
    private static final byte[] FLIP_COUNTS = new byte[8 * 256];

    /** Each square has the masks of its two diagonals here. */
    private static final long[] DIAGONALS = new long[2 * 64];

    static {
        for (int at = 0; at < FLIP_COUNTS.length; at++) {
            long own = at & 0xFF & ~(1 << (at >> 8));
            FLIP_COUNTS[at] = (byte) Long.bitCount(MoveGenerator.flips(at >> 8, own, ~own & 0xFF));
        }
        for (int square = 0; square < 64; square++) {
            for (int other = 0; other < 64; other++) {
                int down = other / 8 - square / 8;
                int right = other % 8 - square % 8;
                DIAGONALS[2 * square] |= down == right ? 1L << other : 0;
                DIAGONALS[2 * square + 1] |= down == -right ? 1L << other : 0;
            }
        }
    }

    private LastFlipCounter() {}

    static int count(long disc, long own, long opposing) {
        int square = Long.numberOfTrailingZeros(disc) & 63;
        if ((own | opposing | disc) != -1L) {
            return Long.bitCount(MoveGenerator.flips(square, own, opposing));
        }
        int column = (square & 7) << 8;
        // A short diagonal is read as a full line padded with opposing discs, which adds no flips.
        return FLIP_COUNTS[column | (int) (own >>> (square & 56)) & 0xFF]
                + FLIP_COUNTS[(square >> 3) << 8 | (int) ((own >>> (square & 7) & FILE_A) * FILE_TO_BYTE >>> 56)]
                + FLIP_COUNTS[column | (int) ((own & DIAGONALS[2 * square]) * FILE_A >>> 56)]
                + FLIP_COUNTS[column | (int) ((own & DIAGONALS[2 * square + 1]) * FILE_A >>> 56)];
    }
}
