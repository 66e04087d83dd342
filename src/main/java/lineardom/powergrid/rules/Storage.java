package lineardom.powergrid.rules;

/**
 * The room for fuel on a player's plants. {@code own} is the room on plants that burn one resource, and {@code hybrid}
 * is the room on hybrid plants, which take coal or oil. Fuel moves freely among a player's plants, so it fits if the
 * only overflow from {@code own} is coal and oil that the hybrids can take.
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
        Tokens overflow = fuel.beyond(own);
        return overflow.of(Resource.GARBAGE) == 0 && overflow.of(Resource.URANIUM) == 0 && overflow.total() <= hybrid;
    }

    /** How many more tokens of the resource fit beside the held fuel, which must itself fit. */
    public int roomFor(Resource resource, Tokens held) {
        int shared = Fuel.HYBRID.resources().contains(resource)
                ? hybrid - held.beyond(own).total()
                : 0;
        return own.beyond(held).of(resource) + shared;
    }

    /** Returns as much of the fuel as fits. The hybrids are filled first with the favourite, which is coal or oil. */
    public Tokens keeping(Tokens fuel, Resource favourite) {
        Resource other = favourite == Resource.COAL ? Resource.OIL : Resource.COAL;
        Tokens overflow = fuel.beyond(own);
        int first = Math.min(hybrid, overflow.of(favourite));
        return fuel.atMost(own)
                .plus(Tokens.of(favourite, first))
                .plus(Tokens.of(other, Math.min(hybrid - first, overflow.of(other))));
    }

    /** Tells whether the load (the fuel for one run) can be put on the plant while the other held fuel still fits. */
    public boolean canBurn(PlantCard plant, Tokens load, Tokens held) {
        return held.covers(load) && minus(plant.fuel(), plant.burns()).fits(held.minus(load));
    }
}
