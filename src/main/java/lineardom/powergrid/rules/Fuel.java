package lineardom.powergrid.rules;

import java.util.List;

/** What a plant burns. A hybrid burns any mix of coal and oil. */
public enum Fuel {
    COAL(Resource.COAL),
    OIL(Resource.OIL),
    GARBAGE(Resource.GARBAGE),
    URANIUM(Resource.URANIUM),
    HYBRID(Resource.COAL, Resource.OIL),
    NONE;

    private final List<Resource> resources;
    private final Tokens one;

    Fuel(Resource... resources) {
        this.resources = List.of(resources);
        this.one = resources.length == 1 ? Tokens.of(resources[0], 1) : Tokens.NONE;
    }

    public List<Resource> resources() {
        return resources;
    }

    /** So many tokens of the one resource that this is; none for a hybrid, which is no one resource. */
    public Tokens tokens(int count) {
        return new Tokens(one.counts() * count);
    }
}
