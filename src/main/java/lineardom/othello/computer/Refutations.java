package lineardom.othello.computer;

/** How often each square has lately refuted the move before it. That orders moves for next to nothing. */
final class Refutations {
    static final int ALWAYS = 1024;

    /** Each try counts for one part in so many of a share. */
    private static final int MEMORY = 16;

    /** By side, and then by square. Passes are rare, so the count of empty squares tells the side. */
    private final int[] shares = new int[2 * 64];

    int shareOf(int square, long empty) {
        return shares[at(square, empty)];
    }

    void note(int square, long empty, boolean refuted) {
        shares[at(square, empty)] += ((refuted ? ALWAYS : 0) - shareOf(square, empty)) / MEMORY;
    }

    int likeliest(long moves, long empty) {
        int best = 0;
        for (long left = moves; left != 0; left &= left - 1) {
            int square = Long.numberOfTrailingZeros(left);
            best = Math.max(best, shareOf(square, empty) << 6 | square);
        }
        return best & 63;
    }

    private static int at(int square, long empty) {
        return (Long.bitCount(empty) & 1) << 6 | square;
    }
}
