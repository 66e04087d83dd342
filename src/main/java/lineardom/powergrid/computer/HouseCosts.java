package lineardom.powergrid.computer;

import java.util.List;
import lineardom.powergrid.rules.City;
import lineardom.powergrid.rules.GameMap;
import lineardom.powergrid.rules.Player;
import lineardom.search.Ranking;

/**
 * Estimates for the {@code medium} computer player what somebody's next houses would cost. Each is priced from the
 * cities that they have now, so the real total may be lower.
 */
final class HouseCosts {
    /** A guess at what a link adds to each house after the first, before there is a network to measure from. */
    private static final int TYPICAL_LINK = 6;
    /** Only the cheapest houses are priced. A player seldom builds more than this number in a round. */
    private static final int HOUSES_PRICED = 8;

    /** The costs of the next houses, cheapest first. */
    private final int[] costs;

    HouseCosts(GameMap map, Player player) {
        // Ranking keeps the values with the highest rank, so the rank of a cost is its negative.
        Ranking cheapest = new Ranking(HOUSES_PRICED);
        List<City> cities = map.cities();
        for (int index = 0; index < cities.size(); index++) {
            if (map.isOpenTo(player, cities.get(index))) {
                int cost = map.buildingCost(player, cities.get(index));
                cheapest.offer(cost, -cost);
            }
        }
        costs = cheapest.moves();
        for (int house = 1; player.cities() == 0 && house < costs.length; house++) {
            costs[house] += TYPICAL_LINK;
        }
    }

    int housesFor(int money) {
        int houses = 0;
        for (int left = money; houses < costs.length && costs[houses] <= left; houses++) {
            left -= costs[houses];
        }
        return houses;
    }

    /** The cost of the given number of houses, or of all that are open if those are fewer. */
    int costOf(int houses) {
        int cost = 0;
        for (int house = 0; house < Math.min(houses, costs.length); house++) {
            cost += costs[house];
        }
        return cost;
    }
}
