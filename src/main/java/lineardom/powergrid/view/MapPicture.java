package lineardom.powergrid.view;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import lineardom.console.Palette;
import lineardom.io.Columns;
import lineardom.powergrid.rules.City;
import lineardom.powergrid.rules.GameMap;
import lineardom.powergrid.rules.Links;
import lineardom.powergrid.rules.Player;

/**
 * Draws the whole map or a part of it as text. Each city has a label such as {@code Essen[AB]$24}, with its owners'
 * letters and what a house there would cost one player. {@link MapLayout} places the labels once, which is slow, and
 * the picture can then be drawn again as houses are built.
 */
final class MapPicture {
    /** This mark follows a city that has a link which is not drawn. */
    static final String MORE_LINKS = "*";

    private static final int DEAREST_SHOWN = 999;

    /** The whole map keeps this much room beside each name, so that no city has to move as houses are built. */
    private static final int COLUMNS_BESIDE_A_NAME = 8;

    private static final int SHORTEST_NAME = 5;
    private static final int LONGEST_NAME = 13;

    /** Names are shortened until the labels cover no more than this share of the screen. */
    private static final double COMFORTABLE_SHARE = 0.355;

    /** A map whose labels still cover more than this share is not drawn at all. */
    private static final double LARGEST_SHARE = 0.7;
    /** These count the trial moves of a label in the layout's simulated annealing. */
    private static final int MOVES_FOR_THE_WHOLE_MAP = 30_000;

    private static final int FEWEST_MOVES_FOR_A_PART = 1000;
    private static final int MOST_MOVES_FOR_A_PART = 32_000;

    private final List<City> cities;
    private final List<String> names;
    private final MapLayout layout;
    private final int columns;
    private final int rows;

    /** The rows of a picture, and the links of its cities that could not be drawn. */
    record Drawn(List<String> rows, List<Link> undrawnLinks) {}

    /** A direct link between two cities, with its cost. */
    record Link(City one, City other, int cost) {
        boolean touches(City city) {
            return one.index() == city.index() || other.index() == city.index();
        }
    }

    /** The last column is kept for {@link #MORE_LINKS}. */
    private MapPicture(GameMap map, List<City> cities, List<String> names, int[] widths, int columns, int rows) {
        this.cities = cities;
        this.names = names;
        this.columns = columns - 1;
        this.rows = rows;
        this.layout = new MapLayout(cities, widths, linksAmong(map), this.columns, rows);
    }

    /**
     * Lays out the whole map, with room for any houses and costs later in the game. It is empty if a city has no
     * coordinates, or there are too many for the screen. On a crowded map the names are shortened first, and then the
     * cities may leave their true order.
     */
    static Optional<MapPicture> ofTheWhole(GameMap map, int columns, int rows) {
        int letters = LONGEST_NAME;
        while (letters > SHORTEST_NAME && cellsFor(shortNames(map, letters)) > COMFORTABLE_SHARE * columns * rows) {
            letters--;
        }
        if (!havePlaces(map.cities()) || cellsFor(shortNames(map, letters)) > LARGEST_SHARE * columns * rows) {
            return Optional.empty();
        }
        return arranged(map, letters, true, columns, rows)
                .or(() -> arranged(map, SHORTEST_NAME, true, columns, rows))
                .or(() -> arranged(map, SHORTEST_NAME, false, columns, rows));
    }

    /** Lays out some cities for their present houses and costs only. It is empty unless every link among them fits. */
    static Optional<MapPicture> ofAPart(GameMap map, List<City> cities, Player player, int columns, int rows) {
        if (!havePlaces(cities)) {
            return Optional.empty();
        }
        int[] widths = cities.stream()
                .mapToInt(city -> Columns.widthOf(city.name() + besideName(city, map, player, Palette.PLAIN)))
                .toArray();
        MapPicture picture =
                new MapPicture(map, cities, cities.stream().map(City::name).toList(), widths, columns, rows);
        for (int moves = FEWEST_MOVES_FOR_A_PART; moves <= MOST_MOVES_FOR_A_PART; moves *= 2) {
            if (picture.layout.arrange(moves, true) && picture.layout.hasEveryLink()) {
                return Optional.of(picture);
            }
        }
        return Optional.empty();
    }

    /** The links from the given cities to the rest of the map. */
    static List<Link> linksOutOf(List<City> cities, GameMap map) {
        return cities.stream()
                .flatMap(city -> map.cities().stream()
                        .filter(other -> map.link(city, other) != Links.NONE && !cities.contains(other))
                        .map(other -> new Link(city, other, map.link(city, other))))
                .toList();
    }

    /** The map may be a later copy of the one that was laid out. */
    Drawn draw(GameMap map, Player player, Palette palette) {
        List<City> shown =
                cities.stream().map(city -> map.cities().get(city.index())).toList();
        List<String> labels = IntStream.range(0, shown.size())
                .mapToObj(city -> names.get(city) + besideName(shown.get(city), map, player, palette))
                .toList();
        int[] widths = labels.stream().mapToInt(Columns::widthOf).toArray();
        List<MapGrid.Link> links = linksAmong(map);
        MapGrid grid = new MapGrid(columns, rows, widths, links);
        grid.plot(layout.middles(), layout.rows());
        List<Link> undrawnLinks = Stream.concat(
                        IntStream.range(0, links.size())
                                .filter(link -> !grid.isDrawn(link))
                                .mapToObj(links::get)
                                .map(link -> new Link(
                                        shown.get(link.one()),
                                        shown.get(link.other()),
                                        map.link(shown.get(link.one()), shown.get(link.other())))),
                        linksOutOf(shown, map).stream())
                .toList();
        char[] characters = grid.characters();
        List<StringBuilder> lines = IntStream.range(0, rows)
                .mapToObj(row -> new StringBuilder()
                        .append(characters, row * columns, columns)
                        .append(' '))
                .toList();
        // A label may have more or fewer characters than columns, so each row is filled in from the right.
        IntStream.range(0, shown.size())
                .boxed()
                .sorted(Comparator.comparingInt(city -> -layout.middles()[city]))
                .forEach(city -> {
                    int left = layout.middles()[city] - widths[city] / 2;
                    boolean hasMore = undrawnLinks.stream().anyMatch(link -> link.touches(shown.get(city)));
                    lines.get(layout.rows()[city])
                            .replace(left, left + widths[city] + 1, labels.get(city) + (hasMore ? MORE_LINKS : " "));
                });
        return new Drawn(
                lines.stream().map(line -> line.toString().stripTrailing()).toList(), undrawnLinks);
    }

    private static Optional<MapPicture> arranged(GameMap map, int letters, boolean inTrueOrder, int columns, int rows) {
        List<String> names = shortNames(map, letters);
        int[] widths = names.stream()
                .mapToInt(name -> Columns.widthOf(name) + COLUMNS_BESIDE_A_NAME)
                .toArray();
        return Optional.of(new MapPicture(map, map.cities(), names, widths, columns, rows))
                .filter(picture -> picture.layout.arrange(MOVES_FOR_THE_WHOLE_MAP, inTrueOrder));
    }

    private List<MapGrid.Link> linksAmong(GameMap map) {
        List<MapGrid.Link> links = new ArrayList<>();
        for (int one = 0; one < cities.size(); one++) {
            for (int other = one + 1; other < cities.size(); other++) {
                int cost = map.link(cities.get(one), cities.get(other));
                if (cost != Links.NONE) {
                    links.add(new MapGrid.Link(one, other, String.valueOf(cost)));
                }
            }
        }
        return links;
    }

    /** The houses and the cost. A first house in an empty city costs the same everywhere, so that is left unsaid. */
    private static String besideName(City city, GameMap map, Player player, Palette palette) {
        PlayerMarks marks = new PlayerMarks(map, palette);
        String houses = city.houses().isEmpty()
                ? ""
                : city.houses().stream().map(owner -> marks.of(owner.name())).collect(joining("", "[", "]"));
        boolean isFirstHouseInAnEmptyCity = player.cities() == 0 && houses.isEmpty();
        if (!map.isOpenTo(player, city) || isFirstHouseInAnEmptyCity) {
            return houses;
        }
        int cost = map.buildingCost(player, city);
        String price = cost > DEAREST_SHOWN ? "$1k+" : "$" + cost;
        return (houses.isEmpty() ? " " : houses)
                + (cost <= player.money() ? palette.paint(price, Palette.Ink.GREEN) : price);
    }

    private static boolean havePlaces(List<City> cities) {
        return cities.stream().allMatch(city -> city.place().isPresent());
    }

    private static int cellsFor(List<String> names) {
        return names.stream()
                .mapToInt(name -> Columns.widthOf(name) + COLUMNS_BESIDE_A_NAME + 1)
                .sum();
    }

    /** Cuts each name to the given number of letters, unless that saves only one or makes it the start of another. */
    private static List<String> shortNames(GameMap map, int letters) {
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
}
