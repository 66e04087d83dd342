package lineardom.powergrid.view;

import java.util.Arrays;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import lineardom.console.Columns;
import lineardom.powergrid.rules.City;
import lineardom.powergrid.rules.GameMap;

/**
 * Gives each city a box on one row of the screen, near where it lies and clear of every other. Boxes are moved about at
 * random, keeping the moves that help and, early on, some that do not.
 */
final class MapLayout {
    /** Room beside a name for its houses and its cost. */
    static final int BESIDE_A_NAME = 8;

    private static final int SHORTEST_NAME = 5;
    private static final int LONGEST_NAME = 13;

    /** Past this share of the screen, boxes are pushed too far from home. */
    private static final double FULLEST = 0.37;

    private static final double FULL = 0.7;

    /** A row is as tall as so many columns are wide. */
    private static final double ROW = 3;

    private static final int MOVES_A_CITY = 3000;

    private final GameMap map;
    private final int columns;
    private final int rows;
    private final List<String> names;
    private final int[] widths;
    private final double[] homeColumns;
    private final double[] homeRows;
    private final int[] lefts;
    private final int[] tops;

    private MapLayout(GameMap map, int columns, int rows, int letters) {
        this.map = map;
        this.columns = columns;
        this.rows = rows;
        this.names = namesOf(map, letters);
        this.widths = names.stream()
                .mapToInt(name -> Columns.widthOf(name) + BESIDE_A_NAME)
                .toArray();
        this.homeColumns = spread(City.Place::east);
        this.homeRows = spread(City.Place::south);
        this.lefts = new int[widths.length];
        this.tops = new int[widths.length];
    }

    /** Empty if a city has no place, or there are too many for the screen. */
    static Optional<MapLayout> of(GameMap map, int columns, int rows) {
        if (map.cities().stream().anyMatch(city -> city.place().isEmpty())) {
            return Optional.empty();
        }
        int letters = LONGEST_NAME;
        while (letters > SHORTEST_NAME && shareOf(map, letters, columns * rows) > FULLEST) {
            letters--;
        }
        return shareOf(map, letters, columns * rows) > FULL
                ? Optional.empty()
                : Optional.of(new MapLayout(map, columns, rows, letters)).filter(MapLayout::arrange);
    }

    String nameOf(City city) {
        return names.get(city.index());
    }

    int rowOf(City city) {
        return tops[city.index()];
    }

    int middleOf(City city) {
        return lefts[city.index()] + widths[city.index()] / 2;
    }

    private static double shareOf(GameMap map, int letters, int area) {
        return (double) namesOf(map, letters).stream()
                        .mapToInt(name -> Columns.widthOf(name) + BESIDE_A_NAME + 1)
                        .sum()
                / area;
    }

    /** A name is kept whole if cutting would save one letter, or leave it the start of another city's. */
    private static List<String> namesOf(GameMap map, int letters) {
        return map.cities().stream()
                .map(city -> {
                    String name = city.name();
                    String cut = name.replaceFirst("^((?:[^\\p{L}\\p{N}]*[\\p{L}\\p{N}]){" + letters + "})..+", "$1");
                    boolean shared = map.cities().stream()
                            .anyMatch(other -> other != city && other.name().startsWith(cut));
                    return shared && Columns.widthOf(name) <= LONGEST_NAME ? name : cut;
                })
                .toList();
    }

    /**
     * From 0 to 1: halfway between where each city truly lies and an even spacing in the same order, which opens up a
     * crowd.
     */
    private double[] spread(ToIntFunction<City.Place> axis) {
        int[] places = map.cities().stream()
                .mapToInt(city -> axis.applyAsInt(city.place().orElseThrow()))
                .toArray();
        IntSummaryStatistics range = Arrays.stream(places).summaryStatistics();
        return Arrays.stream(places)
                .mapToDouble(place -> ((double) (place - range.getMin()) / Math.max(1, range.getMax() - range.getMin())
                                + (double) Arrays.stream(places)
                                                .filter(other -> other < place)
                                                .count()
                                        / Math.max(1, places.length - 1))
                        / 2)
                .toArray();
    }

    /** Says whether every box ended up clear. */
    private boolean arrange() {
        Arrays.setAll(lefts, city -> (int) (homeColumns[city] * (columns - widths[city])));
        Arrays.setAll(tops, city -> (int) Math.round(homeRows[city] * (rows - 1)));
        Random random = new Random(1);
        int moves = MOVES_A_CITY * lefts.length;
        for (int move = 0; move < moves; move++) {
            int city = move % lefts.length;
            int left = lefts[city];
            int top = tops[city];
            double before = strainOf(city);
            lefts[city] = Math.max(0, Math.min(columns - widths[city], left + random.nextInt(17) - 8));
            tops[city] = Math.max(0, Math.min(rows - 1, top + random.nextInt(5) - 2));
            if (strainOf(city) > before - 60.0 * (moves - move) / moves * Math.log(random.nextDouble())) {
                lefts[city] = left;
                tops[city] = top;
            }
        }
        return IntStream.range(0, lefts.length)
                .allMatch(city -> IntStream.range(0, city)
                        .noneMatch(other -> tops[city] == tops[other] && overlapOf(city, other) > 0));
    }

    private double strainOf(int city) {
        double across = lefts[city] - homeColumns[city] * (columns - widths[city]);
        double down = ROW * (tops[city] - homeRows[city] * (rows - 1));
        double strain = across * across + down * down;
        for (int other = 0; other < lefts.length; other++) {
            int apart = Math.abs(tops[city] - tops[other]);
            int overlap = other == city || apart > 1 ? 0 : overlapOf(city, other);
            // A box just above another leaves no room for a link between them.
            strain += overlap <= 0 ? 0 : apart == 0 ? 2000 + 100 * overlap : 7 * overlap;
        }
        return strain;
    }

    /** In columns, counting the one that must be free between two boxes. */
    private int overlapOf(int city, int other) {
        return 1
                + Math.min(lefts[city] + widths[city], lefts[other] + widths[other])
                - Math.max(lefts[city], lefts[other]);
    }
}
