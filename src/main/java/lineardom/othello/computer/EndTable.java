package lineardom.othello.computer;

/**
 * Bounds on final margins, shared by threads without a lock. An entry is stored beside its key XORed with it, so that
 * one which two threads have each half written matches no key.
 */
final class EndTable {
    static final long MISSING = 0;
    static final int UNBOUNDED = 100;

    /**
     * Positions with fewer empty squares are many and soon forgotten, so they have a part that fits the processor's
     * cache.
     */
    private static final int FAR_FROM = 13;

    private static final int MOST_NEAR_BITS = 15;
    private static final int BUSY_SLOTS = 1 << 12;

    /** With the array's header, this many longs put each bucket within one line of the processor's cache. */
    private static final int FIRST = 2;

    /** A bucket is the entry with most empty squares that it has seen, then the latest. */
    private final long[] slots;

    private final int bits;

    /** The positions that some thread is searching. A wrong answer here costs only time. */
    private final long[] busy = new long[BUSY_SLOTS];

    /** Takes 32 bytes for each of 2 ^ bits buckets. */
    EndTable(int bits) {
        this.bits = bits;
        this.slots = new long[FIRST + (4 << bits) + (4 << Math.min(bits, MOST_NEAR_BITS))];
    }

    long find(long key, int empties) {
        int bucket = bucketOf(key, empties);
        long entry = slots[bucket + 1];
        if ((slots[bucket] ^ entry) == key) {
            return entry;
        }
        entry = slots[bucket + 3];
        return (slots[bucket + 2] ^ entry) == key ? entry : MISSING;
    }

    /** Records the answer to whether the margin is above alpha. Only a yes says which move is best. */
    void store(long key, int empties, Certainty certainty, int alpha, int value, int move) {
        long known = find(key, empties);
        int lower = value > alpha ? value : -UNBOUNDED;
        int upper = value > alpha ? UNBOUNDED : value;
        if (known != MISSING
                && certaintyOf(known) == certainty.ordinal()
                && lower(known) <= upper
                && upper(known) >= lower) {
            lower = Math.max(lower, lower(known));
            upper = Math.min(upper, upper(known));
        }
        long best = value > alpha || known == MISSING ? move : move(known);
        long entry = (long) empties << 32
                | (long) certainty.ordinal() << 24
                | best << 16
                | (upper & 0xFF) << 8
                | lower & 0xFF;
        int slot = bucketOf(key, empties);
        if ((slots[slot] ^ slots[slot + 1]) != key && slots[slot + 1] >>> 32 > empties) {
            slot += 2;
        }
        slots[slot] = key ^ entry;
        slots[slot + 1] = entry;
    }

    /** False if another thread is already searching the position. */
    boolean claim(long key) {
        boolean free = busy[(int) key & BUSY_SLOTS - 1] != key;
        busy[(int) key & BUSY_SLOTS - 1] = key;
        return free;
    }

    void release(long key) {
        busy[(int) key & BUSY_SLOTS - 1] = 0;
    }

    /** The bound that settles whether the margin is above alpha, or else {@link #UNBOUNDED}. */
    static int answer(long entry, Certainty certainty, int alpha) {
        if (entry == MISSING || certaintyOf(entry) < certainty.ordinal()) {
            return UNBOUNDED;
        }
        return lower(entry) > alpha ? lower(entry) : upper(entry) <= alpha ? upper(entry) : UNBOUNDED;
    }

    /** A pass for a missing entry. */
    static int move(long entry) {
        return entry == MISSING ? BitBoard.PASS : (byte) (entry >>> 16);
    }

    private static int lower(long entry) {
        return (byte) entry;
    }

    private static int upper(long entry) {
        return (byte) (entry >>> 8);
    }

    private static int certaintyOf(long entry) {
        return (byte) (entry >>> 24);
    }

    private int bucketOf(long key, int empties) {
        long bucket =
                empties >= FAR_FROM ? key >>> 64 - bits : (1 << bits) + (key >>> 64 - Math.min(bits, MOST_NEAR_BITS));
        return FIRST + 4 * (int) bucket;
    }
}
