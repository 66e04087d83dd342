package lineardom.powergrid.rules;

import static java.util.stream.Collectors.joining;

/**
 * An amount of fuel: a count of coal, oil, garbage and uranium tokens, each from 0 to 32,767. The four counts are
 * packed into one {@code long}, 16 bits each (SIMD within a register), because the computer players spend most of their
 * time adding and comparing them.
 */
public record Tokens(long counts) {
    public static final Tokens NONE = new Tokens(0);
    private static final int WIDTH = 16;
    /** The top bit of each count. Set before a subtraction, it survives only where the count was large enough. */
    private static final long GUARDS = 0x8000_8000_8000_8000L;

    public Tokens(int coal, int oil, int garbage, int uranium) {
        this(coal | (long) oil << WIDTH | (long) garbage << 2 * WIDTH | (long) uranium << 3 * WIDTH);
    }

    public static Tokens of(Resource resource, int count) {
        return new Tokens((long) count << WIDTH * resource.ordinal());
    }

    public int of(Resource resource) {
        return (short) (counts >>> WIDTH * resource.ordinal());
    }

    public int total() {
        // The multiplication adds all four counts into the top 16 bits.
        return (int) (counts * 0x0001_0001_0001_0001L >>> 3 * WIDTH);
    }

    public Tokens plus(Tokens more) {
        return new Tokens(counts + more.counts);
    }

    /** No count of {@code less} may exceed this one's. */
    public Tokens minus(Tokens less) {
        return new Tokens(counts - less.counts);
    }

    /** Subtracts the others resource by resource, stopping at zero. */
    public Tokens beyond(Tokens others) {
        long differences = (counts | GUARDS) - others.counts;
        long enough = differences & GUARDS;
        long maskWhereEnough = enough - (enough >>> WIDTH - 1);
        return new Tokens(differences & maskWhereEnough);
    }

    /** The smaller of the two counts for each resource. */
    Tokens atMost(Tokens most) {
        return minus(beyond(most));
    }

    boolean covers(Tokens needed) {
        return ((counts | GUARDS) - needed.counts & GUARDS) == GUARDS;
    }

    @Override
    public String toString() {
        String listed = Resource.ALL.stream()
                .filter(resource -> of(resource) != 0)
                .map(resource -> of(resource) + " " + resource)
                .collect(joining(", "));
        return listed.isEmpty() ? "no fuel" : listed;
    }
}
