package lineardom.powergrid.computer.expert;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import lineardom.powergrid.rules.Action;
import lineardom.powergrid.rules.City;
import lineardom.powergrid.rules.GameMap;
import lineardom.powergrid.rules.Player;
import lineardom.powergrid.rules.Powering;

/**
 * Looks for houses that end the game and win it, whatever the players who have yet to build may do. It runs before the
 * search, so that an estimate never passes over a sure win.
 */
final class CertainWin {
    /** A beam search this wide almost never misses the cheapest way to build a given number of houses. */
    private static final int WIDTH = 200;

    private CertainWin() {}

    /** Returns a whole winning turn, if there is one. Of several, it takes the one that powers most cities. */
    static Optional<List<Action>> of(int seat, AfterState now) {
        GameMap map = now.map();
        Player player = map.seats().get(seat);
        int end = map.limits().endCities();
        int wanted = Math.max(end, now.usable(player.capacity()));
        if (now.stage() != AfterState.Stage.BUILDING
                || !now.endsTheGame() && player.cities() + player.money() / City.spacePrice(0) < end) {
            return Optional.empty();
        }
        return Route.cheapest(now, seat, wanted - player.cities(), WIDTH).stream()
                .map(ways -> ways.get(0))
                .filter(route -> wins(now.withHouses(seat, route), seat))
                .reduce((fewer, more) -> player.cities() + more.houses() <= powerable(map, seat, wanted) ? more : fewer)
                .map(route -> route.turn(map, seat));
    }

    private static boolean wins(AfterState after, int seat) {
        if (!after.endsTheGame()) {
            return false;
        }
        int powered = powerable(after.map(), seat, after.assetsOf(seat).cities());
        int money = after.assetsOf(seat).money();
        return IntStream.range(0, after.seats()).filter(rival -> rival != seat).noneMatch(rival -> {
            PlayerAssets assets = after.assetsOf(rival);
            int houses = after.mayBuild(rival) ? Math.max(0, powered + 1 - assets.cities()) : 0;
            return Route.cheapest(after, rival, houses, WIDTH).stream()
                    .map(ways -> ways.get(0))
                    .anyMatch(route -> {
                        int theirs = powerable(after.map(), rival, assets.cities() + route.houses());
                        return theirs > powered || theirs == powered && assets.money() - route.cost() >= money;
                    });
        });
    }

    private static int powerable(GameMap map, int seat, int cities) {
        return Powering.cities(map.seats().get(seat), cities, map.market());
    }
}
