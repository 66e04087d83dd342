package lineardom.search;

/** Remembers bounds on the values of positions that were searched, and their best moves. Values fit in 16 bits. */
public final class TranspositionTable {
    /** What {@link #find} gives for a position that it does not hold. */
    public static final long MISSING = 0;

    /** Larger than any value. */
    public static final int INFINITY = Short.MAX_VALUE;

    /** The largest depth that an entry can record. */
    static final int MAX_DEPTH = 1023;

    /** A bucket is a key and an entry for the deepest search that it has seen, then the same for the latest. */
    private final long[] slots;

    /** Takes 32 bytes for each of 2 ^ bits buckets. */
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

    /** Records that a search to this depth, in the window alpha to beta, gave this value by this move. */
    public void store(long key, int depth, int alpha, int beta, int value, int move) {
        int lower = value > alpha ? value : -INFINITY;
        int upper = value < beta ? value : INFINITY;
        long known = find(key);
        if (known != MISSING && depth(known) == depth && lower(known) <= upper && upper(known) >= lower) {
            lower = Math.max(lower, lower(known));
            upper = Math.min(upper, upper(known));
        }
        int slot = bucketOf(key);
        if (slots[slot] != key && depth(slots[slot + 1]) > depth) {
            slot += 2;
        }
        slots[slot] = key;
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
        return (int) (key >>> 32) & slots.length - 4;
    }
}
