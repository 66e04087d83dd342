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
    private final Tokens oneToken;

    Fuel(Resource... resources) {
        this.resources = List.of(resources);
        this.oneToken = resources.length == 1 ? Tokens.of(resources[0], 1) : Tokens.NONE;
    }

    public List<Resource> resources() {
        return resources;
    }

    /** The given number of tokens of this fuel. A hybrid has no single resource, so it gets none. */
    public Tokens tokens(int count) {
        return new Tokens(oneToken.counts() * count);
    }
}
