package lineardom.othello.computer;

/**
 * The static evaluation of {@link MidgameSearch}: it estimates the mover's final lead with the trained {@link Weights},
 * in units of 1/{@link Weights#DISC} disc. The search reports each move that it makes, so that the network's inputs
 * ({@link PatternIndices}) can be updated incrementally. Half of the positions are repeats, so values are cached, and
 * the inputs are updated only on a cache miss.
 */
final class Evaluator {
    private static final int MAX_VALUE = 64 * Weights.DISC;
    private static final int CACHE_SIZE = 1 << 15;
    private static final long VALUE_BITS = 0xFFFF;
    private static final int NO_PLY = -1;

    private final Weights weights;
    private final PatternIndices patterns;

    /** Each element is a position's key with its value in place of the low bits, which chose the slot. */
    private final long[] cache = new long[CACHE_SIZE];

    private final long[] discs = new long[PatternIndices.MOST_PLIES];
    private final long[] flips = new long[PatternIndices.MOST_PLIES];
    private long rootOwn;
    private long rootOpposing;
    private int lastUpdatedPly = NO_PLY;

    Evaluator(Weights weights, PatternLayout layout) {
        this.weights = weights;
        this.patterns = new PatternIndices(layout);
    }

    /** Sets the position at ply 0. */
    void setRoot(long own, long opposing) {
        rootOwn = own;
        rootOpposing = opposing;
        lastUpdatedPly = NO_PLY;
    }

    /** Records the move that the line makes at the ply. For a pass, the disc and the flips are 0. */
    void move(int ply, long disc, long flipped) {
        discs[ply] = disc;
        flips[ply] = flipped;
        lastUpdatedPly = Math.min(lastUpdatedPly, ply);
    }

    /** Returns the value of the line's position at the ply. The three bitboards must describe that position. */
    int value(long own, long opposing, long empty, int ply) {
        if (own == 0 || empty == 0) {
            return Weights.DISC * Bits.finalMargin(own, opposing, empty);
        }
        long key = BitBoard.key(own, opposing);
        int slot = (int) key & CACHE_SIZE - 1;
        if (((cache[slot] ^ key) & ~VALUE_BITS) != 0) {
            cache[slot] = key & ~VALUE_BITS | evaluate(own, opposing, empty, ply) & VALUE_BITS;
        }
        return (short) cache[slot];
    }

    private int evaluate(long own, long opposing, long empty, int ply) {
        if (lastUpdatedPly == NO_PLY) {
            patterns.set(rootOwn, rootOpposing);
            lastUpdatedPly = 0;
        }
        for (; lastUpdatedPly < ply; lastUpdatedPly++) {
            patterns.move(lastUpdatedPly, discs[lastUpdatedPly], flips[lastUpdatedPly]);
        }
        int value = weights.value(patterns.rows(ply, own, opposing, empty), Long.bitCount(empty))
                + weights.sigma().tempo();
        return Math.max(1 - MAX_VALUE, Math.min(MAX_VALUE - 1, value));
    }
}
