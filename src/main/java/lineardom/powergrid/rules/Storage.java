package lineardom.powergrid.rules;

/**
 * The room on a set of plants. Fuel moves freely among a player's plants, so a holding is legal exactly when each
 * resource fits its own plants, but for coal and oil that fit the hybrids between them.
 */
public record Storage(Tokens own, int hybrid) {
    static final Storage NONE = new Storage(Tokens.NONE, 0);

    Storage plus(Fuel fuel, int room) {
        return new Storage(own.plus(fuel.tokens(room)), hybrid + (fuel == Fuel.HYBRID ? room : 0));
    }

    Storage minus(Fuel fuel, int room) {
        return new Storage(own.minus(fuel.tokens(room)), hybrid - (fuel == Fuel.HYBRID ? room : 0));
    }

    public boolean fits(Tokens fuel) {
        Tokens spilt = fuel.beyond(own);
        return spilt.of(Resource.GARBAGE) == 0 && spilt.of(Resource.URANIUM) == 0 && spilt.total() <= hybrid;
    }

    /** How many more of a resource fit beside a legal holding. */
    public int roomFor(Resource resource, Tokens held) {
        int shared = Fuel.HYBRID.resources().contains(resource)
                ? hybrid - held.beyond(own).total()
                : 0;
        return own.beyond(held).of(resource) + shared;
    }

    /** As much of the fuel as fits, with the favourite, coal or oil, first on the hybrids. */
    public Tokens keeping(Tokens fuel, Resource favourite) {
        Resource other = favourite == Resource.COAL ? Resource.OIL : Resource.COAL;
        Tokens spilt = fuel.beyond(own);
        int first = Math.min(hybrid, spilt.of(favourite));
        return fuel.atMost(own)
                .plus(Tokens.of(favourite, first))
                .plus(Tokens.of(other, Math.min(hybrid - first, spilt.of(other))));
    }

    /** A plant can burn a load only if some legal arrangement of the held fuel puts that load on it. */
    public boolean canBurn(PlantCard plant, Tokens load, Tokens held) {
        return held.covers(load) && minus(plant.fuel(), plant.burns()).fits(held.minus(load));
    }
}
