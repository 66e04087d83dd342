package lineardom.othello.computer;

/**
 * How many discs the move on a board's last empty square turns. With no unplayable square, whatever is not the mover's
 * is the opponent's, so the mover's eight bits of each line are enough to look the count up.
 */
final class LastDisc {
    private static final long FILE_A = 0x0101010101010101L;

    /** Gathers file a into the top byte, row 1 lowest. */
    private static final long FILE_TO_BYTE = 0x0102040810204080L;

    /** By place in the line, then by the mover's bits. */
    private static final byte[] TURNED = new byte[8 * 256];

    /** For each square, its two diagonals. */
    private static final long[] DIAGONALS = new long[2 * 64];

    static {
        for (int at = 0; at < TURNED.length; at++) {
            long own = at & 0xFF & ~(1 << (at >> 8));
            TURNED[at] = (byte) Long.bitCount(Bits.flips(at >> 8, own, ~own & 0xFF));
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

    private LastDisc() {}

    static int turned(long disc, long own, long opposing) {
        int square = Long.numberOfTrailingZeros(disc) & 63;
        if ((own | opposing | disc) != -1L) {
            return Long.bitCount(Bits.flips(square, own, opposing));
        }
        int column = (square & 7) << 8;
        // A short diagonal reads as a full line whose other squares are the opponent's, which turns no more.
        return TURNED[column | (int) (own >>> (square & 56)) & 0xFF]
                + TURNED[(square >> 3) << 8 | (int) ((own >>> (square & 7) & FILE_A) * FILE_TO_BYTE >>> 56)]
                + TURNED[column | (int) ((own & DIAGONALS[2 * square]) * FILE_A >>> 56)]
                + TURNED[column | (int) ((own & DIAGONALS[2 * square + 1]) * FILE_A >>> 56)];
    }
}
