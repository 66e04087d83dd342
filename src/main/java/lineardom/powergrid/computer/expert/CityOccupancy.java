package lineardom.powergrid.computer.expert;

import java.util.Arrays;
import lineardom.powergrid.rules.City;
import lineardom.powergrid.rules.GameMap;
import lineardom.powergrid.rules.Links;
import lineardom.powergrid.rules.Player;
import lineardom.search.Ranking;

/**
 * An immutable record of where the houses stand, from which the cost of further houses is worked out quickly. Seats
 * and cities are given by their indexes.
 */
final class CityOccupancy {
    /** This stands in place of a connection's cost in a city where the seat already has a house. */
    private static final int OWN = -1;

    /** A city's remoteness is the sum of this many of its cheapest connections. A missing one counts as a dear one. */
    private static final int NEIGHBOURS = 4;

    private static final int DEAR = 30;

    private final int[][] connections;
    private final int[] remoteness;
    private final int typicalHouse;
    private final int[] houses;

    /** By seat, then by city: the cheapest connection. A seat with no city has no row. */
    private final int[][] reach;

    /** Starts with no houses on the map. */
    CityOccupancy(GameMap map) {
        this.connections = map.cities().stream()
                .map(city -> map.cities().stream()
                        .mapToInt(other -> other == city ? OWN : map.connection(city, other))
                        .toArray())
                .toArray(int[][]::new);
        this.remoteness = Arrays.stream(connections)
                .mapToInt(row -> Arrays.stream(row)
                        .sorted()
                        .skip(1)
                        .limit(NEIGHBOURS)
                        .map(cost -> Math.min(DEAR, cost))
                        .sum())
                .toArray();
        this.typicalHouse = City.spacePrice(0)
                + Arrays.stream(connections)
                                .mapToInt(CityOccupancy::secondCheapest)
                                .sum()
                        / connections.length;
        this.houses = new int[connections.length];
        this.reach = new int[map.seats().size()][];
    }

    private CityOccupancy(CityOccupancy other) {
        this.connections = other.connections;
        this.remoteness = other.remoteness;
        this.typicalHouse = other.typicalHouse;
        this.houses = other.houses.clone();
        this.reach = other.reach.clone();
    }

    /** Returns the occupancy of a game on the same map. The connections are shared, since they are slow to work out. */
    CityOccupancy updatedTo(GameMap map) {
        CityOccupancy occupancy = new CityOccupancy(this);
        Arrays.setAll(occupancy.houses, city -> map.cities().get(city).opensInStep() - 1);
        for (int seat = 0; seat < reach.length; seat++) {
            Player player = map.seats().get(seat);
            occupancy.reach[seat] = player.cities() == 0 ? null : new int[houses.length];
            for (int index = 0; player.cities() > 0 && index < houses.length; index++) {
                City city = map.cities().get(index);
                occupancy.reach[seat][index] = city.hasHouseOf(player) ? OWN : map.connection(player, city);
            }
        }
        return occupancy;
    }

    CityOccupancy withHouse(int seat, int city) {
        CityOccupancy occupancy = new CityOccupancy(this);
        occupancy.houses[city]++;
        occupancy.reach[seat] = connections[city].clone();
        if (reach[seat] != null) {
            lower(occupancy.reach[seat], reach[seat]);
        }
        return occupancy;
    }

    /** Returns the cost of a house, or at least {@link Links#NONE} if the city is not open to the seat. */
    int cost(int seat, int city, int step) {
        return priceOf(reach[seat] == null ? 0 : reach[seat][city], houses[city], step);
    }

    /** Returns the given number of open cities, the cheapest first. For a first city, the least remote come first. */
    int[] cheapest(int seat, int step, int count) {
        Ranking ranking = new Ranking(count);
        for (int city = 0; city < houses.length; city++) {
            int cost = cost(seat, city, step);
            if (cost < Links.NONE) {
                ranking.offer(city, -cost - (reach[seat] == null ? remoteness[city] : 0));
            }
        }
        return ranking.moves();
    }

    /**
     * Returns the total cost of 0, 1, 2 and up to {@code most} houses, taking the cheapest each time. The array is
     * shorter if the seat runs out of room.
     */
    int[] houseCosts(int seat, int step, int most) {
        int[] first = cheapest(seat, step, 1);
        if (first.length == 0) {
            return new int[1];
        }
        int[] totals = new int[most + 1];
        totals[1] = cost(seat, first[0], step);
        int[] from = withHouse(seat, first[0]).reach[seat];
        int built = 1;
        while (built < most) {
            int next = -1;
            int least = Links.NONE;
            for (int city = 0; city < houses.length; city++) {
                int cost = priceOf(from[city], houses[city], step);
                next = cost < least ? city : next;
                least = Math.min(least, cost);
            }
            if (next < 0) {
                break;
            }
            totals[built + 1] = totals[built] + least;
            built++;
            lower(from, connections[next]);
        }
        return built == most ? totals : Arrays.copyOf(totals, built + 1);
    }

    /** What a house commonly costs on this map, with its connection. */
    int typicalHouse() {
        return typicalHouse;
    }

    /** How many cities have a space for the seat in that Step, whether or not it can reach them yet. */
    int room(int seat, int step) {
        int room = 0;
        for (int city = 0; city < houses.length; city++) {
            room += houses[city] < step && (reach[seat] == null || reach[seat][city] != OWN) ? 1 : 0;
        }
        return room;
    }

    /** Returns a city's second cheapest connection, or its only one. */
    private static int secondCheapest(int[] connections) {
        return Arrays.stream(connections)
                .filter(cost -> cost != OWN && cost < Links.NONE)
                .sorted()
                .limit(2)
                .max()
                .orElse(0);
    }

    private static int priceOf(int connection, int houses, int step) {
        return connection == OWN || houses >= step ? Links.NONE : connection + City.spacePrice(houses);
    }

    private static void lower(int[] costs, int[] others) {
        for (int city = 0; city < costs.length; city++) {
            costs[city] = Math.min(costs[city], others[city]);
        }
    }
}
