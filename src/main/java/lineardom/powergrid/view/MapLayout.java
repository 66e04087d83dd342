package lineardom.powergrid.view;

import java.util.Arrays;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Random;
import lineardom.powergrid.rules.City;

/**
 * Gives each city's label a place on the screen by simulated annealing: near to where the city lies, clear of the other
 * labels, and so that as many links as possible can be drawn with their costs.
 */
final class MapLayout {
    /** A row is as tall as this many columns are wide. */
    private static final double ROW_HEIGHT = 2.5;

    /** These are penalties. For comparison, a label that is n columns from its true place has a penalty of n * n. */
    private static final int PER_OVERLAPPING_CELL = 1500;

    private static final int PER_UNDRAWN_LINK = 600;
    private static final int PER_CROSSING = 25;

    private static final double FIRST_TEMPERATURE = 200;
    private static final int LONGEST_MOVE_ACROSS = 6;
    private static final int LONGEST_MOVE_DOWN = 2;

    private final int columns;
    private final int rows;
    private final int[] widths;
    private final MapGrid grid;
    private final int[] easts;
    private final int[] souths;
    private final int[] trueMiddles;
    private final int[] trueRows;
    private int[] middles;
    private int[] labelRows;

    /** Each city must have a place. The widths are those of their labels. */
    MapLayout(List<City> cities, int[] widths, List<MapGrid.Link> links, int columns, int rows) {
        this.columns = columns;
        this.rows = rows;
        this.widths = widths;
        this.grid = new MapGrid(columns, rows, widths, links);
        this.easts = cities.stream()
                .mapToInt(city -> city.place().orElseThrow().east())
                .toArray();
        this.souths = cities.stream()
                .mapToInt(city -> city.place().orElseThrow().south())
                .toArray();
        int widest = Arrays.stream(widths).max().orElseThrow();
        this.trueMiddles = spread(easts, widest / 2, columns - widest);
        this.trueRows = spread(souths, 0, rows - 1);
    }

    /**
     * Arranges the labels afresh, and tells whether they all ended up clear of each other.
     *
     * @param inTrueOrder whether no city may be above one that lies north of it, or left of one that lies west of it
     */
    boolean arrange(int moves, boolean inTrueOrder) {
        middles = trueMiddles;
        labelRows = trueRows;
        // The seed is fixed, so that the same map is always drawn in the same way.
        Random random = new Random(1);
        double penalty = penaltyOf(middles, labelRows);
        for (int move = 0; move < moves; move++) {
            int city = move % widths.length;
            int across = random.nextInt(-LONGEST_MOVE_ACROSS, LONGEST_MOVE_ACROSS + 1);
            int down = random.nextBoolean() ? 0 : random.nextInt(-LONGEST_MOVE_DOWN, LONGEST_MOVE_DOWN + 1);
            int[] newMiddles = moved(middles, city, across, easts, inTrueOrder);
            int[] newRows = moved(labelRows, city, down, souths, inTrueOrder);
            double newPenalty = penaltyOf(newMiddles, newRows);
            double temperature = FIRST_TEMPERATURE * (moves - move) / moves;
            if (newPenalty < penalty - temperature * StrictMath.log(1 - random.nextDouble())) {
                penalty = newPenalty;
                middles = newMiddles;
                labelRows = newRows;
            }
        }
        grid.plot(middles, labelRows);
        return grid.overlaps() == 0;
    }

    /** Whether the last arrangement has room for every link and its cost. */
    boolean hasEveryLink() {
        return grid.undrawnLinks() == 0;
    }

    /** Returns the column of the middle of each city's label. */
    int[] middles() {
        return middles;
    }

    /** Returns the row of each city's label. */
    int[] rows() {
        return labelRows;
    }

    /** Places the cities halfway between their true positions and an even spacing, which spreads out crowded areas. */
    private static int[] spread(int[] places, int first, int span) {
        IntSummaryStatistics range = Arrays.stream(places).summaryStatistics();
        double extent = Math.max(1, (double) range.getMax() - range.getMin());
        return Arrays.stream(places)
                .map(place -> {
                    double before =
                            Arrays.stream(places).filter(other -> other < place).count();
                    double share = ((double) place - range.getMin()) / extent + before / Math.max(1, places.length - 1);
                    return first + (int) Math.round(span * share / 2);
                })
                .toArray();
    }

    /** Moves one city along one axis. To keep the true order, it pushes along the cities that it would overtake. */
    private static int[] moved(int[] positions, int city, int distance, int[] places, boolean inTrueOrder) {
        int[] moved = positions.clone();
        moved[city] += distance;
        for (int other = 0; inTrueOrder && other < moved.length; other++) {
            if (places[other] < places[city]) {
                moved[other] = Math.min(moved[other], moved[city]);
            } else if (places[other] > places[city]) {
                moved[other] = Math.max(moved[other], moved[city]);
            }
        }
        return moved;
    }

    private double penaltyOf(int[] someMiddles, int[] someRows) {
        double penalty = 0;
        for (int city = 0; city < widths.length; city++) {
            int left = someMiddles[city] - widths[city] / 2;
            boolean offTheSide = left < 0 || left + widths[city] > columns;
            if (offTheSide || someRows[city] < 0 || someRows[city] >= rows) {
                return Double.POSITIVE_INFINITY;
            }
            double across = someMiddles[city] - trueMiddles[city];
            double down = ROW_HEIGHT * (someRows[city] - trueRows[city]);
            penalty += across * across + down * down;
        }
        grid.plot(someMiddles, someRows);
        return penalty
                + PER_OVERLAPPING_CELL * grid.overlaps()
                + PER_UNDRAWN_LINK * grid.undrawnLinks()
                + PER_CROSSING * grid.crossings();
    }
}
