package lineardom.othello.computer;

/**
 * The trained evaluation along one line of play, in {@link Weights#DISC}s for the side to move. Half of a search's
 * questions are repeats, so it remembers its answers, and brings the {@link Patterns} up to date only for a new one.
 */
final class Estimator {
    private static final int MOST = 64 * Weights.DISC;
    private static final int REMEMBERED = 1 << 15;
    private static final long VALUE_BITS = 0xFFFF;
    private static final int NO_PLY = -1;

    private final Weights weights;
    private final Patterns patterns;

    /** A position's key, with its value in place of the low bits, which give the slot. */
    private final long[] answers = new long[REMEMBERED];

    private final long[] discs = new long[Patterns.MOST_PLIES];
    private final long[] flips = new long[Patterns.MOST_PLIES];
    private long firstOwn;
    private long firstOpposing;
    private int upToDate = NO_PLY;

    Estimator(Weights weights, Layout layout) {
        this.weights = weights;
        this.patterns = new Patterns(layout);
    }

    /** Makes this the position at ply 0. */
    void standAt(long own, long opposing) {
        firstOwn = own;
        firstOpposing = opposing;
        upToDate = NO_PLY;
    }

    /** Makes this the line's move at the ply. A pass has no disc and turns none. */
    void move(int ply, long disc, long turned) {
        discs[ply] = disc;
        flips[ply] = turned;
        upToDate = Math.min(upToDate, ply);
    }

    /** Of the line's position at the ply, whose squares are also given. */
    int value(long own, long opposing, long empty, int ply) {
        if (own == 0 || empty == 0) {
            return Weights.DISC * Bits.finalMargin(own, opposing, empty);
        }
        long key = BitBoard.key(own, opposing);
        int slot = (int) key & REMEMBERED - 1;
        if (((answers[slot] ^ key) & ~VALUE_BITS) != 0) {
            answers[slot] = key & ~VALUE_BITS | workOut(own, opposing, empty, ply) & VALUE_BITS;
        }
        return (short) answers[slot];
    }

    private int workOut(long own, long opposing, long empty, int ply) {
        if (upToDate == NO_PLY) {
            patterns.set(firstOwn, firstOpposing);
            upToDate = 0;
        }
        for (; upToDate < ply; upToDate++) {
            patterns.move(upToDate, discs[upToDate], flips[upToDate]);
        }
        int value = weights.value(patterns.rows(ply, own, opposing, empty), Long.bitCount(empty))
                + weights.spreads().tempo();
        return Math.max(1 - MOST, Math.min(MOST - 1, value));
    }
}
