package lineardom.powergrid.rules;

import java.util.Arrays;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/** The links between cities, as an adjacency matrix of their costs. A link may cost 0. */
public final class Links {
    /** Stands for no link. It is dearer than any route, and safe to add to itself. */
    public static final int NONE = Integer.MAX_VALUE / 4;

    private final int[][] costs;

    public Links(int cities) {
        costs = new int[cities][cities];
        for (int[] row : costs) {
            Arrays.fill(row, NONE);
        }
    }

    public void link(int one, int other, int cost) {
        costs[one][other] = cost;
        costs[other][one] = cost;
    }

    public int cost(int one, int other) {
        return costs[one][other];
    }

    /** The city's row of the matrix, which the caller must not change. */
    int[] costsFrom(int city) {
        return costs[city];
    }

    /** The links among only these cities, numbered afresh in the order given. */
    public Links among(int[] cities) {
        Links kept = new Links(cities.length);
        for (int one = 0; one < cities.length; one++) {
            for (int other = 0; other < cities.length; other++) {
                kept.costs[one][other] = costs[cities[one]][cities[other]];
            }
        }
        return kept;
    }

    /** The first city that has no route to city 0, or empty if the map is connected. */
    public OptionalInt firstCutOff() {
        boolean[] reached = new boolean[costs.length];
        reach(0, reached);
        return IntStream.range(0, costs.length).filter(city -> !reached[city]).findFirst();
    }

    /** Every pair of cities linked at the cost of its cheapest route, by the Floyd-Warshall algorithm. */
    Links cheapestRoutes() {
        Links routes = among(IntStream.range(0, costs.length).toArray());
        for (int via = 0; via < costs.length; via++) {
            int[] onward = routes.costs[via];
            for (int[] from : routes.costs) {
                int toVia = from[via];
                for (int to = 0; toVia < NONE && to < from.length; to++) {
                    from[to] = Math.min(from[to], toVia + onward[to]);
                }
            }
        }
        return routes;
    }

    private void reach(int city, boolean[] reached) {
        reached[city] = true;
        for (int next = 0; next < costs.length; next++) {
            if (!reached[next] && costs[city][next] != NONE) {
                reach(next, reached);
            }
        }
    }
}
