package lineardom.powergrid.computer.expert;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import lineardom.powergrid.rules.Action;
import lineardom.powergrid.rules.City;
import lineardom.powergrid.rules.GameMap;
import lineardom.powergrid.rules.Player;
import lineardom.powergrid.rules.Powering;

/** Houses that end the game and win it, whatever those who have yet to build may do. */
final class CertainWin {
    /** Wide enough to miss the cheapest way to so many houses almost never. */
    private static final int WIDTH = 200;

    private CertainWin() {}

    /** A whole turn. Of several, that which powers most. */
    static Optional<List<Action>> of(int seat, Prospect now) {
        GameMap map = now.map();
        Player player = map.seats().get(seat);
        int end = map.limits().endCities();
        int wanted = map.rules().endsOnTheLastHouse() ? end : Math.max(end, player.capacity());
        if (now.stage() != Prospect.Stage.BUILDING
                || !now.isLast() && player.cities() + player.money() / City.spacePrice(0) < end) {
            return Optional.empty();
        }
        return Route.cheapest(now, seat, wanted - player.cities(), WIDTH).stream()
                .map(ways -> ways.get(0))
                .filter(route -> wins(now.withHouses(seat, route), seat))
                .reduce((fewer, more) -> player.cities() + more.houses() <= powerable(map, seat, wanted) ? more : fewer)
                .map(route -> route.turn(map, seat));
    }

    private static boolean wins(Prospect after, int seat) {
        if (!after.isLast()) {
            return false;
        }
        int powered = powerable(after.map(), seat, after.of(seat).cities());
        int money = after.of(seat).money();
        return IntStream.range(0, after.seats()).filter(rival -> rival != seat).noneMatch(rival -> {
            Holding holding = after.of(rival);
            int houses = after.mayBuild(rival) ? Math.max(0, powered + 1 - holding.cities()) : 0;
            return Route.cheapest(after, rival, houses, WIDTH).stream()
                    .map(ways -> ways.get(0))
                    .anyMatch(route -> {
                        int theirs = powerable(after.map(), rival, holding.cities() + route.houses());
                        return theirs > powered || theirs == powered && holding.money() - route.cost() >= money;
                    });
        });
    }

    private static int powerable(GameMap map, int seat, int cities) {
        return Powering.cities(map.seats().get(seat), cities, map.market());
    }
}
