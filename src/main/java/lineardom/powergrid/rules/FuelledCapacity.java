package lineardom.powergrid.rules;

/** Counts the cities that a player's plants could power on the fuel in hand, even if the player has fewer cities. */
public final class FuelledCapacity {
    private FuelledCapacity() {}

    public static int of(Player player, Market market) {
        return Powering.cities(player, Integer.MAX_VALUE, market);
    }
}
