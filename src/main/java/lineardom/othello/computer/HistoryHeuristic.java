package lineardom.othello.computer;

/** The history heuristic, which orders moves very cheaply by how often each square has lately caused a cutoff. */
final class HistoryHeuristic {
    /** This is the share of a square that has caused a cutoff at every try. */
    static final int ALWAYS = 1024;

    /** A share is an exponential moving average, in which the latest try has a weight of 1 divided by this. */
    private static final int SMOOTHING = 16;

    /**
     * The index is the side and then the square. Passes are rare, so the parity of the empty squares gives the side.
     */
    private final int[] shares = new int[2 * 64];

    int shareOf(int square, long empty) {
        return shares[at(square, empty)];
    }

    void note(int square, long empty, boolean causedCutoff) {
        shares[at(square, empty)] += ((causedCutoff ? ALWAYS : 0) - shareOf(square, empty)) / SMOOTHING;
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
