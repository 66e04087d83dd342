package lineardom.powergrid.rules;

import java.util.List;

/** The kind of fuel that a power plant burns. A hybrid plant burns any mix of coal and oil. */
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

    /** Returns the given number of tokens of this fuel, or no tokens for {@code HYBRID} and {@code NONE}. */
    public Tokens tokens(int count) {
        return new Tokens(oneToken.counts() * count);
    }
}
