package lineardom.powergrid.rules;

import static java.util.stream.Collectors.joining;

/** So many tokens of each resource. */
public record Tokens(int coal, int oil, int garbage, int uranium) {
    public static final Tokens NONE = new Tokens(0, 0, 0, 0);

    public static Tokens of(Resource resource, int count) {
        return new Tokens(
                resource == Resource.COAL ? count : 0,
                resource == Resource.OIL ? count : 0,
                resource == Resource.GARBAGE ? count : 0,
                resource == Resource.URANIUM ? count : 0);
    }

    public int of(Resource resource) {
        return switch (resource) {
            case COAL -> coal;
            case OIL -> oil;
            case GARBAGE -> garbage;
            case URANIUM -> uranium;
        };
    }

    public int total() {
        return coal + oil + garbage + uranium;
    }

    public Tokens plus(Tokens more) {
        return new Tokens(coal + more.coal, oil + more.oil, garbage + more.garbage, uranium + more.uranium);
    }

    public Tokens minus(Tokens less) {
        return new Tokens(coal - less.coal, oil - less.oil, garbage - less.garbage, uranium - less.uranium);
    }

    /** Of each resource, the smaller number. */
    public Tokens atMost(Tokens most) {
        return new Tokens(
                Math.min(coal, most.coal),
                Math.min(oil, most.oil),
                Math.min(garbage, most.garbage),
                Math.min(uranium, most.uranium));
    }

    /** What is left of these once the others are covered. */
    public Tokens beyond(Tokens others) {
        return minus(atMost(others));
    }

    public boolean covers(Tokens needed) {
        return coal >= needed.coal && oil >= needed.oil && garbage >= needed.garbage && uranium >= needed.uranium;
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
