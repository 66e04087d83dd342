package lineardom.powergrid.computer.expert;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import lineardom.powergrid.rules.Action;
import lineardom.powergrid.rules.GameMap;
import lineardom.search.Hashing;

/**
 * Houses that one player could build in a turn.
 *
 * @param before those before the last; null if there are none at all
 * @param key the same for the same cities in any order
 */
record Route(Route before, int city, int houses, int cost, long key, CityOccupancy occupancy) {
    private static final int MOST_BRANCHES = 20;

    /**
     * A beam search. For each number of houses from 0, as far as the money goes and up to {@code most}, it returns the
     * {@code width} cheapest ways found to build them, the cheapest first.
     */
    static List<List<Route>> cheapest(AfterState now, int seat, int most, int width) {
        int step = now.map().step();
        List<List<Route>> routes = new ArrayList<>(List.of(List.of(new Route(null, 0, 0, 0, 0, now.occupancy()))));
        while (routes.size() <= most) {
            List<Extension> extensions = new ArrayList<>();
            for (Route route : routes.get(routes.size() - 1)) {
                for (int city : route.occupancy.cheapest(seat, step, Math.min(width, MOST_BRANCHES))) {
                    extensions.add(new Extension(route, city, route.cost + route.occupancy.cost(seat, city, step)));
                }
            }
            extensions.sort(Comparator.comparingInt(Extension::cost));
            Map<Long, Route> longer = new LinkedHashMap<>();
            for (Extension extension : extensions) {
                if (longer.size() < width && extension.cost <= now.of(seat).money()) {
                    longer.computeIfAbsent(
                            extension.route.key + Hashing.mix(extension.city), key -> extension.built(seat, key));
                }
            }
            if (longer.isEmpty()) {
                break;
            }
            routes.add(List.copyOf(longer.values()));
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
        if (!map.rules().endsOnTheLastHouse()
                || map.seats().get(seat).cities() + houses < map.limits().endCities()) {
            actions.add(Action.PASS);
        }
        return actions;
    }

    private record Extension(Route route, int city, int cost) {
        Route built(int seat, long key) {
            return new Route(route, city, route.houses + 1, cost, key, route.occupancy.withHouse(seat, city));
        }
    }
}
