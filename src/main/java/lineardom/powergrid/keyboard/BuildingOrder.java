package lineardom.powergrid.keyboard;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import lineardom.powergrid.rules.Action;
import lineardom.powergrid.rules.City;
import lineardom.powergrid.rules.GameMap;
import lineardom.powergrid.rules.Player;

/**
 * Sorts the cities of a {@code build} command into their cheapest order. The order matters because each house pays for
 * a connection from the cities that the player has so far.
 */
final class BuildingOrder {
    private BuildingOrder() {}

    /** Any action but a list of houses is returned as it is. */
    static Action cheapest(Action action, Player player, GameMap map) {
        List<Action> parts = Action.Several.partsOf(action);
        if (!parts.stream().allMatch(Action.Build.class::isInstance)) {
            return action;
        }
        List<City> cities =
                parts.stream().map(part -> ((Action.Build) part).city()).toList();
        return Action.Several.of(cheapest(cities, player, map).stream()
                .<Action>map(Action.Build::new)
                .toList());
    }

    /**
     * A space costs the same in any order, so the least total is that of a minimum spanning tree, which Prim's
     * algorithm finds. Cities that never become open are left at the end, for the rules to refuse.
     */
    static List<City> cheapest(List<City> cities, Player player, GameMap map) {
        GameMap trial = map.copy();
        Player builder = trial.twinOf(player, map);
        List<City> waiting = new ArrayList<>(cities);
        List<City> order = new ArrayList<>();
        while (true) {
            Optional<City> next = waiting.stream()
                    .filter(city -> trial.isOpenTo(builder, trial.cities().get(city.index())))
                    .min(Comparator.comparingInt(city -> trial.connection(builder, city)));
            if (next.isEmpty()) {
                order.addAll(waiting);
                return order;
            }
            trial.placeHouse(builder, trial.cities().get(next.get().index()));
            waiting.remove(next.get());
            order.add(next.get());
        }
    }
}
