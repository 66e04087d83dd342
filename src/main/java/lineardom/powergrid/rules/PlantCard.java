package lineardom.powergrid.rules;

/**
 * What is printed on a plant: its number, which is also its least price, the tokens that it burns, and the cities that
 * it powers.
 */
public record PlantCard(int number, Fuel fuel, int burns, int powers) {
    /** A plant stores twice what it burns; a hybrid, that many in all. */
    public int room() {
        return 2 * burns;
    }

    /** The tokens for one run. Only a hybrid has a choice, of how many of them are oil. */
    public Tokens load(int oil) {
        if (fuel == Fuel.HYBRID) {
            return new Tokens(burns - oil, oil, 0, 0);
        }
        return fuel == Fuel.NONE ? Tokens.NONE : Tokens.of(fuel.resources().get(0), burns);
    }

    /** The most that {@link #load} may be given. */
    public int mostOil() {
        return fuel == Fuel.HYBRID ? burns : 0;
    }
}
