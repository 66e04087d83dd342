package lineardom.powergrid.computer.expert;

import lineardom.powergrid.rules.City;
import lineardom.powergrid.rules.Player;
import lineardom.powergrid.rules.Tokens;

/**
 * What one player has.
 *
 * @param acted whether they have had their turn in this phase
 * @param houseCosts what their next houses cost, as {@link CityOccupancy#houseCosts} gives it
 * @param nextStepHouseCosts the same in the next Step
 */
record PlayerAssets(
        int money,
        int cities,
        OwnedPlants ownedPlants,
        Tokens fuel,
        boolean acted,
        int[] houseCosts,
        int[] nextStepHouseCosts) {
    /** House prices are worked out for this many houses, which is more than anybody builds in a usual round. */
    static final int FORESEEN = 8;

    private static final int FORESEEN_LATER = 5;

    static PlayerAssets of(Player player, boolean acted) {
        return new PlayerAssets(
                player.money(), player.cities(), new OwnedPlants(player.cards()), player.fuel(), acted, null, null);
    }

    PlayerAssets on(CityOccupancy occupancy, int seat, int step) {
        int[] now = occupancy.houseCosts(seat, step, FORESEEN);
        int[] later = step == City.SPACES ? now : occupancy.houseCosts(seat, step + 1, FORESEEN_LATER);
        return new PlayerAssets(money, cities, ownedPlants, fuel, acted, now, later);
    }

    /**
     * Returns the assets at the end of a turn in which the player paid, built, and came to own these plants and
     * tokens.
     */
    PlayerAssets after(int paid, int houses, OwnedPlants plants, Tokens tokens) {
        return new PlayerAssets(money - paid, cities + houses, plants, tokens, true, houseCosts, nextStepHouseCosts);
    }

    int housesFor(int amount) {
        int houses = 0;
        while (houses + 1 < houseCosts.length && houseCosts[houses + 1] <= amount) {
            houses++;
        }
        return houses;
    }
}
