package lineardom.othello.bitboard;

/** Finds legal moves and flipped discs on bitboards: sets of squares in a long, where bit 0 is a1 and bit 63 is h8. */
public final class MoveGenerator {
    private static final long FILES_A_AND_H = 0x8181818181818181L;

    /** Holds eight rays for each square: the four that run toward h8, and then the four that run toward a1. */
    private static final long[] RAYS = rays();

    private MoveGenerator() {}

    /** Returns the squares on which the owner of {@code own} may move. */
    public static long moves(long own, long opposing, long empty) {
        // A run cannot pass through a side file, and leaving those out stops a shift wrapping round the board.
        long inner = opposing & ~FILES_A_AND_H;
        return empty
                & (pastRuns(own, inner, 1)
                        | pastRuns(own, inner, 7)
                        | pastRuns(own, opposing, 8)
                        | pastRuns(own, inner, 9));
    }

    /** Returns the discs that a move on the given empty square flips. The set is empty if the move is illegal. */
    public static long flips(int square, long own, long opposing) {
        int at = (square & 63) << 3;
        long runs = rising(RAYS[at], own, opposing)
                | rising(RAYS[at + 1], own, opposing)
                | rising(RAYS[at + 2], own, opposing)
                | rising(RAYS[at + 3], own, opposing)
                | falling(RAYS[at + 4], own, opposing)
                | falling(RAYS[at + 5], own, opposing)
                | falling(RAYS[at + 6], own, opposing)
                | falling(RAYS[at + 7], own, opposing);
        return runs & opposing;
    }

    /**
     * Returns the squares just past each run of opposing discs that starts beside one of the mover's, in both
     * directions along one line. This is a parallel prefix fill.
     */
    private static long pastRuns(long own, long opposing, int step) {
        long up = opposing & own << step;
        long down = opposing & own >>> step;
        up |= opposing & up << step;
        down |= opposing & down >>> step;
        long pairs = opposing & opposing << step;
        up |= pairs & up << 2 * step;
        down |= pairs >>> step & down >>> 2 * step;
        up |= pairs & up << 2 * step;
        down |= pairs >>> step & down >>> 2 * step;
        return up << step | down >>> step;
    }

    /** Returns the run along a ray toward h8, or nothing unless one of the mover's discs ends it. */
    private static long rising(long ray, long own, long opposing) {
        long end = Long.lowestOneBit(ray & ~opposing) & own;
        return squaresBelow(end) & ray;
    }

    /** Returns all the bits below the given single bit, or none if no bit is set. */
    private static long squaresBelow(long square) {
        return square + (-square >> 63);
    }

    /**
     * Returns the run along a ray toward a1, with the mover's disc that ends it. If the ray holds only opposing discs,
     * the shift gives h8, which lies on no such ray.
     */
    private static long falling(long ray, long own, long opposing) {
        long end = Long.MIN_VALUE >>> Long.numberOfLeadingZeros(ray & ~opposing) & own;
        return -end & ray;
    }

    private static long[] rays() {
        int[][] steps = {{0, 1}, {1, -1}, {1, 0}, {1, 1}, {0, -1}, {-1, 1}, {-1, 0}, {-1, -1}};
        long[] rays = new long[64 * steps.length];
        for (int ray = 0; ray < rays.length; ray++) {
            int[] step = steps[ray % 8];
            int row = ray / 64 + step[0];
            int column = ray / 8 % 8 + step[1];
            for (; row >= 0 && row < 8 && column >= 0 && column < 8; row += step[0], column += step[1]) {
                rays[ray] |= 1L << 8 * row + column;
            }
        }
        return rays;
    }
}
