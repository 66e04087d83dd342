package lineardom.othello.computer;

/**
 * The transposition table of the endgame search. For each position it holds bounds on the margin (the mover's final
 * lead in discs), the best move, and the {@link Certainty} of the search, packed into one {@code long}. Threads share
 * it by lockless hashing: an entry is stored beside its key XORed with it, so a half-written entry matches no key.
 */
final class EndgameTable {
    static final long MISSING = 0;
    /** This is larger than any margin, so it serves as infinity and as "no answer". */
    static final int UNBOUNDED = 100;

    /**
     * Positions with fewer empty squares than this are numerous and soon useless, so they go in a separate part of the
     * table that is small enough for the processor's cache.
     */
    private static final int MAIN_PART_FROM = 13;

    private static final int MAX_SMALL_PART_BITS = 15;
    private static final int BUSY_SLOTS = 1 << 12;

    /** After the array's header, this padding puts each bucket within one line of the processor's cache. */
    private static final int PADDING = 2;

    /**
     * A bucket has two entries. The first keeps the position with the most empty squares, and the second is always
     * replaced.
     */
    private final long[] slots;

    private final int bits;

    /** These are the keys of the positions that some thread is searching. A race here costs only time. */
    private final long[] busy = new long[BUSY_SLOTS];

    /** The table takes 32 bytes for each of its 2 ^ {@code bits} buckets. */
    EndgameTable(int bits) {
        this.bits = bits;
        this.slots = new long[PADDING + (4 << bits) + (4 << Math.min(bits, MAX_SMALL_PART_BITS))];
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

    /** Records the result of a null-window search at alpha. Only a fail-high replaces a move that is already stored. */
    void store(long key, int empties, Certainty certainty, int alpha, int value, int move) {
        long known = find(key, empties);
        int lower = value > alpha ? value : -UNBOUNDED;
        int upper = value > alpha ? UNBOUNDED : value;
        boolean isEquallyCertain = known != MISSING && certaintyOf(known) == certainty.ordinal();
        if (isEquallyCertain && lower(known) <= upper && upper(known) >= lower) {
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

    /** Marks the position as being searched, and returns false if another thread had already marked it. */
    boolean claim(long key) {
        boolean free = busy[(int) key & BUSY_SLOTS - 1] != key;
        busy[(int) key & BUSY_SLOTS - 1] = key;
        return free;
    }

    void release(long key) {
        busy[(int) key & BUSY_SLOTS - 1] = 0;
    }

    /** Returns the entry's bound if it settles whether the margin is above alpha, or else {@link #UNBOUNDED}. */
    static int answer(long entry, Certainty certainty, int alpha) {
        if (entry == MISSING || certaintyOf(entry) < certainty.ordinal()) {
            return UNBOUNDED;
        }
        return lower(entry) > alpha ? lower(entry) : upper(entry) <= alpha ? upper(entry) : UNBOUNDED;
    }

    /** Returns the entry's best move, or a pass if the entry is missing. */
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
        long bucket = empties >= MAIN_PART_FROM
                ? key >>> 64 - bits
                : (1 << bits) + (key >>> 64 - Math.min(bits, MAX_SMALL_PART_BITS));
        return PADDING + 4 * (int) bucket;
    }
}
