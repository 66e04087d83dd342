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

    Fuel(Resource... resources) {
        this.resources = List.of(resources);
    }

    public List<Resource> resources() {
        return resources;
    }
}
