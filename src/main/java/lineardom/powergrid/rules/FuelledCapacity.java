package lineardom.powergrid.rules;

/** The number of cities that a player's plants could power on the fuel in hand, however few cities the player has. */
public final class FuelledCapacity {
    private FuelledCapacity() {}

    public static int of(Player player, Market market) {
        return Powering.cities(player, Integer.MAX_VALUE, market);
    }
}
