package lineardom.powergrid.rules;

import static java.util.stream.Collectors.joining;

/**
 * So many tokens of each resource, from 0 to 32,767. The four counts share one {@code long}, 16 bits each, because the
 * computer players do little else than add and compare these.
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
        return (int) (counts * 0x0001_0001_0001_0001L >>> 3 * WIDTH);
    }

    public Tokens plus(Tokens more) {
        return new Tokens(counts + more.counts);
    }

    /** Only for tokens that these cover. */
    public Tokens minus(Tokens less) {
        return new Tokens(counts - less.counts);
    }

    /** What is left of these once the others are covered. */
    public Tokens beyond(Tokens others) {
        long differences = (counts | GUARDS) - others.counts;
        long enough = differences & GUARDS;
        return new Tokens(differences & enough - (enough >>> WIDTH - 1));
    }

    /** Of each resource, the smaller number. */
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
