package lineardom.powergrid.computer;

import java.util.Optional;
import lineardom.powergrid.rules.Action;
import lineardom.powergrid.rules.City;
import lineardom.powergrid.rules.FuelledCapacity;
import lineardom.powergrid.rules.GameMap;
import lineardom.powergrid.rules.Player;
import lineardom.powergrid.rules.Powering;
import lineardom.powergrid.rules.phase.BuildingPhase;

/**
 * Builds houses for the {@code medium} computer player, cheapest first, while it has the fuel to power them. It builds
 * more only if it has money to spare, or if that ends the game with a win.
 */
final class HouseBuilder {
    /** A first city is judged by the free cities that can be reached from it for less than this. */
    private static final int NEARBY = 18;

    private final Heuristics weights;
    private final GameMap map;
    private final BuildingPhase phase;
    private final Player player;

    HouseBuilder(GameMap map, BuildingPhase phase, Heuristics weights) {
        this.weights = weights;
        this.map = map;
        this.phase = phase;
        this.player = phase.player();
    }

    Action choose() {
        Optional<City> next = player.cities() == 0 ? bestStart() : cheapest();
        if (next.isEmpty() || map.buildingCost(player, next.get()) > player.money()) {
            return Action.PASS;
        }
        return wants(map.buildingCost(player, next.get())) ? new Action.Build(next.get()) : Action.PASS;
    }

    private boolean wants(int cost) {
        int end = map.limits().endCities();
        int fuelled = FuelledCapacity.of(player, map.market());
        if (map.mostCities() >= end) {
            // The game is ending: an unpowered house only costs the money that settles a tie.
            return player.cities() < fuelled;
        }
        boolean mightReachTheEnd = player.cities() + player.money() / cost >= end;
        if (mightReachTheEnd && canEndAndWin(fuelled)) {
            return true;
        }
        boolean wouldEndTheGame = player.cities() + 1 >= end;
        boolean hasSpareMoney = player.money() - cost >= weights.reserve();
        return !wouldEndTheGame && (player.cities() < fuelled || hasSpareMoney);
    }

    private boolean canEndAndWin(int fuelled) {
        int end = map.limits().endCities();
        HouseCosts houseCosts = new HouseCosts(map, player);
        int reachable = player.cities() + houseCosts.housesFor(player.money());
        return reachable >= end
                && wouldWin(
                        Math.min(fuelled, map.rules().endsOnTheLastHouse() ? end : reachable),
                        player.money() - houseCosts.costOf(end - player.cities()));
    }

    private boolean wouldWin(int powered, int money) {
        for (Player rival : map.seats()) {
            if (rival != player) {
                boolean buildsAfter = !map.rules().endsOnTheLastHouse() && phase.isStillToBuild(rival);
                int cities = rival.cities() + (buildsAfter ? new HouseCosts(map, rival).housesFor(rival.money()) : 0);
                int theirs = Powering.cities(rival, cities, map.market());
                if (theirs > powered || theirs == powered && rival.money() > money) {
                    return false;
                }
            }
        }
        return true;
    }

    private Optional<City> cheapest() {
        City best = null;
        int least = Integer.MAX_VALUE;
        for (City city : map.cities()) {
            if (map.isOpenTo(player, city) && map.buildingCost(player, city) < least) {
                best = city;
                least = map.buildingCost(player, city);
            }
        }
        return Optional.ofNullable(best);
    }

    /** Scores a first city: empty cities nearby count for it, and occupied ones against it. */
    static int roomAround(City city, GameMap map) {
        int room = -city.spacePrice();
        for (City other : map.cities()) {
            int nearness = other == city ? 0 : Math.max(0, NEARBY - map.connection(city, other));
            room += other.opensInStep() == 1 ? nearness : -nearness;
        }
        return room;
    }

    private Optional<City> bestStart() {
        City best = null;
        int bestRoom = Integer.MIN_VALUE;
        for (City city : map.cities()) {
            if (map.isOpenTo(player, city) && city.spacePrice() <= player.money()) {
                int room = roomAround(city, map);
                best = room > bestRoom ? city : best;
                bestRoom = Math.max(bestRoom, room);
            }
        }
        return Optional.ofNullable(best);
    }
}
