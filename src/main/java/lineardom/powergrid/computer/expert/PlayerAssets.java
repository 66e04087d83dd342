package lineardom.powergrid.computer.expert;

import lineardom.powergrid.rules.City;
import lineardom.powergrid.rules.Player;
import lineardom.powergrid.rules.Tokens;

/**
 * An immutable summary of one player. The prices of houses are worked out in advance, so that an after-state is cheap
 * to make.
 * @param acted whether they have had their turn in this phase
 * @param houseCosts what their next houses cost, as {@link CityOccupancy#houseCosts} gives it
 * @param nextStepHouseCosts the same in the next Step
 * @param room how many cities have a space for them now
 * @param roomInStep3 the same once every space is open
 */
record PlayerAssets(
        int money,
        int cities,
        OwnedPlants ownedPlants,
        Tokens fuel,
        boolean acted,
        int[] houseCosts,
        int[] nextStepHouseCosts,
        int room,
        int roomInStep3) {
    /** House prices are worked out for this many houses, which is more than anybody builds in a usual round. */
    static final int MOST_HOUSES_PRICED = 8;

    /** The house costs are null until {@link #withHouseCosts} is called. */
    static PlayerAssets of(Player player, boolean acted) {
        return new PlayerAssets(
                player.money(),
                player.cities(),
                new OwnedPlants(player.cards()),
                player.fuel(),
                acted,
                null,
                null,
                0,
                0);
    }

    PlayerAssets withHouseCosts(CityOccupancy occupancy, int seat, int step) {
        int[] now = occupancy.houseCosts(seat, step, MOST_HOUSES_PRICED);
        int[] later = step == City.SPACES ? now : occupancy.houseCosts(seat, step + 1, MOST_HOUSES_PRICED);
        return new PlayerAssets(
                money,
                cities,
                ownedPlants,
                fuel,
                acted,
                now,
                later,
                occupancy.room(seat, step),
                occupancy.room(seat, City.SPACES));
    }

    /**
     * Returns the assets at the end of a turn in which the player paid, built, and came to own these plants and
     * tokens.
     */
    PlayerAssets after(int paid, int houses, OwnedPlants plants, Tokens tokens) {
        return new PlayerAssets(
                money - paid, cities + houses, plants, tokens, true, houseCosts, nextStepHouseCosts, room, roomInStep3);
    }

    int housesFor(int amount) {
        int houses = 0;
        while (houses + 1 < houseCosts.length && houseCosts[houses + 1] <= amount) {
            houses++;
        }
        return houses;
    }
}
