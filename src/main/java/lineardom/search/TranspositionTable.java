package lineardom.search;

/**
 * A fixed-size hash table of search results, so that a position reached by two orders of moves is searched only once.
 * An entry holds a lower and an upper bound on the position's value, the depth of the search, and the best move. It is
 * packed into a {@code long}, which the static methods unpack. Values must fit in 16 bits.
 */
public final class TranspositionTable {
    /** {@link #find} returns this for a position that the table does not hold. */
    public static final long MISSING = 0;

    /** This is larger than any value. */
    public static final int INFINITY = Short.MAX_VALUE;

    /** This is the largest depth that an entry can record. */
    static final int MAX_DEPTH = 1023;

    /**
     * The table has two-tier replacement. A bucket is four longs: the key and entry of the deepest search that it has
     * seen, and then the key and entry of the latest.
     */
    private final long[] slots;

    /** Creates a table with 2 to the power of {@code bits} buckets, of 32 bytes each. */
    public TranspositionTable(int bits) {
        slots = new long[4 << bits];
    }

    public long find(long key) {
        int bucket = bucketOf(key);
        if (slots[bucket] == key) {
            return slots[bucket + 1];
        }
        return slots[bucket + 2] == key ? slots[bucket + 3] : MISSING;
    }

    /** Records that a search to this depth, in the window from alpha to beta, gave this value and best move. */
    public void store(long key, int depth, int alpha, int beta, int value, int move) {
        int lower = value > alpha ? value : -INFINITY;
        int upper = value < beta ? value : INFINITY;
        long known = find(key);
        boolean atTheSameDepth = known != MISSING && depth(known) == depth;
        // Bounds from two searches of the same depth are combined, unless they contradict each other.
        if (atTheSameDepth && lower(known) <= upper && upper(known) >= lower) {
            lower = Math.max(lower, lower(known));
            upper = Math.min(upper, upper(known));
        }
        int slot = bucketOf(key);
        if (slots[slot] != key && depth(slots[slot + 1]) > depth) {
            slot += 2;
        }
        slots[slot] = key;
        // From the top, an entry packs the move (22 bits), the depth (10), the upper bound and the lower (16 each).
        slots[slot + 1] = (long) move << 42 | (long) depth << 32 | (upper & 0xFFFFL) << 16 | lower & 0xFFFFL;
    }

    public static int lower(long entry) {
        return (short) entry;
    }

    public static int upper(long entry) {
        return (short) (entry >> 16);
    }

    public static int move(long entry) {
        return (int) (entry >>> 42);
    }

    public static int depth(long entry) {
        return (int) (entry >>> 32) & MAX_DEPTH;
    }

    private int bucketOf(long key) {
        // The length is a power of two, so this mask gives an index that is in range and is a multiple of four.
        return (int) (key >>> 32) & (slots.length - 4);
    }
}
