package lineardom.othello.computer;

/**
 * The history heuristic, a very cheap move ordering for {@link MidgameSearch}. For each side and square it tracks the
 * rate at which recent moves there have caused an alpha-beta cutoff. Squares with high rates are tried first.
 */
final class HistoryHeuristic {
    /** A square's rate approaches this if it causes a cutoff at every try. */
    static final int ALWAYS = 1024;

    /** A rate is an exponential moving average, in which the latest try has a weight of 1 divided by this. */
    private static final int SMOOTHING = 16;

    /**
     * The index is the side and then the square. Passes are rare, so the parity of the empty squares gives the side.
     */
    private final int[] rates = new int[2 * 64];

    int rateOf(int square, long empty) {
        return rates[indexOf(square, empty)];
    }

    void record(int square, long empty, boolean causedCutoff) {
        rates[indexOf(square, empty)] += ((causedCutoff ? ALWAYS : 0) - rateOf(square, empty)) / SMOOTHING;
    }

    /** Returns the square, among the given moves, that has the highest rate. */
    int likeliest(long moves, long empty) {
        int best = 0;
        for (long left = moves; left != 0; left &= left - 1) {
            int square = Long.numberOfTrailingZeros(left);
            best = Math.max(best, rateOf(square, empty) << 6 | square);
        }
        return best & 63;
    }

    private static int indexOf(int square, long empty) {
        return (Long.bitCount(empty) & 1) << 6 | square;
    }
}
