package lineardom.powergrid.computer.expert;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import lineardom.powergrid.rules.Action;
import lineardom.powergrid.rules.GameMap;
import lineardom.search.Hashing;
import lineardom.search.Ranking;

/**
 * The houses that one player could build in a turn, as a linked list so that a beam search can share beginnings.
 *
 * @param before the route without its last house, or null for the empty route
 * @param city the index of the last house's city
 * @param key the same for the same cities in any order
 * @param occupancy the map with these houses built
 */
record Route(Route before, int city, int houses, int cost, long key, CityOccupancy occupancy) {
    /** However wide the search, a route is extended only to this many of the cheapest cities. */
    private static final int MOST_BRANCHES = 20;

    private static final int ORDERS_OF_A_SET = 3;

    /**
     * A beam search. For each number of houses from 0, as far as the money goes and up to {@code most}, it returns the
     * {@code width} cheapest ways found to build them, the cheapest first.
     */
    static List<List<Route>> cheapest(AfterState now, int seat, int most, int width) {
        List<List<Route>> routes = new ArrayList<>(List.of(List.of(new Route(null, 0, 0, 0, 0, now.occupancy()))));
        while (routes.size() <= most) {
            List<Route> longer = extend(routes.get(routes.size() - 1), now, seat, width);
            if (longer.isEmpty()) {
                break;
            }
            routes.add(longer);
        }
        return routes;
    }

    /**
     * Returns the actions that build the houses in order. They end the turn too, unless the last house ends the game.
     */
    List<Action> turn(GameMap map, int seat) {
        List<Action> actions = new ArrayList<>();
        for (Route route = this; route.before != null; route = route.before) {
            actions.add(0, new Action.Build(map.cities().get(route.city)));
        }
        if (houses == 0
                || !map.rules().endsOnTheLastHouse()
                || map.seats().get(seat).cities() + houses < map.limits().endCities()) {
            actions.add(Action.PASS);
        }
        return actions;
    }

    /** Returns the cheapest routes that have one more house than the given ones, each set of cities once. */
    private static List<Route> extend(List<Route> routes, AfterState now, int seat, int width) {
        int step = now.map().step();
        int cities = now.map().cities().size();
        // A set of cities is often reached in several orders, so more are ranked than are wanted.
        Ranking ranking = new Ranking(ORDERS_OF_A_SET * width);
        for (int index = 0; index < routes.size(); index++) {
            Route route = routes.get(index);
            for (int city : route.occupancy.cheapest(seat, step, Math.min(width, MOST_BRANCHES))) {
                int cost = route.cost + route.occupancy.cost(seat, city, step);
                if (cost <= now.assetsOf(seat).money()) {
                    ranking.offer(index * cities + city, -cost);
                }
            }
        }
        Map<Long, Route> longer = new LinkedHashMap<>();
        for (int choice : ranking.moves()) {
            Route route = routes.get(choice / cities);
            int city = choice % cities;
            if (longer.size() < width) {
                longer.computeIfAbsent(route.key + Hashing.mix(city), key -> route.with(seat, city, step, key));
            }
        }
        return new ArrayList<>(longer.values());
    }

    private Route with(int seat, int next, int step, long newKey) {
        int total = cost + occupancy.cost(seat, next, step);
        return new Route(this, next, houses + 1, total, newKey, occupancy.withHouse(seat, next));
    }
}
