package lineardom.powergrid.computer;

import java.util.List;
import lineardom.powergrid.rules.City;
import lineardom.powergrid.rules.GameMap;
import lineardom.powergrid.rules.Player;
import lineardom.search.Ranking;

/** What a player's next houses would cost, as the map stands. Building only ever makes the ones after it cheaper. */
final class Expansion {
    /** A guess at what a link adds to each house after the first, before there is a network to measure from. */
    private static final int TYPICAL_LINK = 6;
    /** More houses than anybody builds in a round. */
    private static final int FORESEEN = 8;

    /** The cheapest first. */
    private final int[] costs;

    Expansion(GameMap map, Player player) {
        Ranking cheapest = new Ranking(FORESEEN);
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

    /** For so many houses, or for as many as there is room for. */
    int costOf(int houses) {
        int cost = 0;
        for (int house = 0; house < Math.min(houses, costs.length); house++) {
            cost += costs[house];
        }
        return cost;
    }
}
