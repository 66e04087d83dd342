package lineardom.powergrid.view;

import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import lineardom.console.Palette;
import lineardom.console.Window;
import lineardom.io.Columns;
import lineardom.io.Words;
import lineardom.powergrid.rules.City;
import lineardom.powergrid.rules.GameMap;
import lineardom.powergrid.rules.Links;
import lineardom.powergrid.rules.Player;

/**
 * Makes the pages of {@code show map} on a terminal. The first has the whole map. A screen seldom has room for every
 * link, so further pages give close-ups, each of one city and its surroundings.
 */
public final class MapPages {
    static final int MOST_ROWS = 30;

    /** A close-up grows beyond a city's neighbours only as far as this number of cities. */
    private static final int MOST_CITIES_CLOSE_UP = 11;

    private static final int FEWEST_ROWS_CLOSE_UP = 14;

    private final MapView mapView;
    private final Palette palette;
    private final GameMap map;
    private final Player player;
    private final Window window;
    private final String legend;

    /** The rows that are left for a picture and its list of further links. */
    private final int room;

    /** One screen, and those of the wanted cities that still need a close-up after it. */
    private record Page(String text, List<City> stillToShow) {}

    /** The display must be using the table. The costs shown are those of the given player. */
    public MapPages(Display display, Player player, Window window) {
        this.mapView = display.mapView();
        this.palette = display.palette();
        this.map = display.map();
        this.player = player;
        this.window = window;
        PlayerMarks marks = new PlayerMarks(map, palette);
        Stream<String> entries =
                map.seats().stream().map(seat -> "[" + marks.of(seat.name()) + "] " + marks.shortName(seat.name()));
        this.legend = Columns.fitted(
                "", Stream.concat(entries, Stream.of("$ a house for you")).toList(), " ", window.columns());
        // The last two rows say what Enter does, and hold the prompt.
        this.room = window.rows() - (int) legend.lines().count() - 2;
    }

    /**
     * Returns the whole map and then, if some links did not fit, close-ups of the player's cities. A player with no
     * city gets close-ups of those links. Each page is drawn only when it is reached. There are no pages if the map
     * cannot be drawn.
     */
    public Stream<String> ofTheWhole() {
        Optional<MapPicture.Drawn> drawn =
                mapView.picture(map, player, palette, window.columns(), Math.min(MOST_ROWS, room));
        if (drawn.isEmpty() || drawn.get().undrawnLinks().isEmpty()) {
            return drawn.stream().map(whole -> textOf(whole) + "A link's cost is on it. Enter goes back.");
        }
        List<MapPicture.Link> undrawnLinks = drawn.get().undrawnLinks();
        List<City> wanted = map.cities().stream()
                .filter(city -> player.cities() > 0
                        ? city.hasHouseOf(player)
                        : undrawnLinks.stream().anyMatch(link -> link.one() == city))
                .toList();
        Page whole = new Page(
                textOf(drawn.get()) + "No room for " + Words.count(undrawnLinks.size(), "link", "links") + " at "
                        + MapPicture.MORE_LINKS + ". Type show map CITY, or press Enter for "
                        + (player.cities() > 0 ? "your cities." : "close-ups."),
                wanted);
        return Stream.iterate(
                        whole, Objects::nonNull, page -> page.stillToShow.isEmpty() ? null : closeUp(page.stillToShow))
                .map(Page::text);
    }

    /** The city and its surroundings, with all the links among them. */
    public String around(City city) {
        return closeUp(List.of(city)).text;
    }

    /** Centres on the first of the wanted cities. Its links are listed if not even its neighbours can be drawn. */
    private Page closeUp(List<City> wanted) {
        City centre = wanted.get(0);
        List<City> neighbourhood = neighbourhoodOf(centre);
        String text = Text.wrapped(MapView.about(centre, map, player)) + "\n";
        List<City> stillToShow = wanted.subList(1, wanted.size());
        for (List<City> cities : new LinkedHashSet<>(List.of(surroundings(wanted), neighbourhood))) {
            int listed =
                    (int) listOf(MapPicture.linksOutOf(cities, map)).lines().count();
            int rows = Math.min(MOST_ROWS, Math.max(FEWEST_ROWS_CLOSE_UP, room - listed));
            Optional<MapPicture> picture = MapPicture.ofAPart(map, cities, player, window.columns(), rows);
            if (picture.isPresent()) {
                MapPicture.Drawn drawn = picture.get().draw(map, player, palette);
                text = textOf(drawn) + "Around " + centre.name()
                        + (hasRoomForList(drawn)
                                ? ". A link's cost is on it. "
                                : ". Links at " + MapPicture.MORE_LINKS + " do not all fit. ");
                stillToShow = wanted.stream()
                        .filter(city -> !cities.containsAll(neighbourhoodOf(city)))
                        .toList();
                break;
            }
        }
        return new Page(text + (stillToShow.isEmpty() ? "Enter goes back." : "Enter goes on."), stillToShow);
    }

    /**
     * The first wanted city and its neighbours, and then the neighbours of as many of those as there is room for. Other
     * wanted cities come first, and then those with the cheapest links.
     */
    private List<City> surroundings(List<City> wanted) {
        City centre = wanted.get(0);
        List<City> cities = neighbourhoodOf(centre);
        List<City> byPriority = cities.stream()
                .sorted(Comparator.comparing((City city) -> !wanted.contains(city))
                        .thenComparingInt(city -> map.link(centre, city)))
                .toList();
        for (City neighbour : byPriority) {
            List<City> more = Stream.concat(cities.stream(), neighbourhoodOf(neighbour).stream())
                    .distinct()
                    .toList();
            cities = more.size() <= MOST_CITIES_CLOSE_UP ? more : cities;
        }
        return cities;
    }

    private List<City> neighbourhoodOf(City city) {
        return map.cities().stream()
                .filter(other -> other == city || map.link(city, other) != Links.NONE)
                .toList();
    }

    /** The picture, the links that it lacks if there is room to list them, and the legend. */
    private String textOf(MapPicture.Drawn drawn) {
        return String.join("\n", drawn.rows()) + "\n" + (hasRoomForList(drawn) ? listOf(drawn.undrawnLinks()) : "")
                + legend + "\n";
    }

    private boolean hasRoomForList(MapPicture.Drawn drawn) {
        return drawn.rows().size() + listOf(drawn.undrawnLinks()).lines().count() <= room;
    }

    private String listOf(List<MapPicture.Link> links) {
        List<String> items = links.stream()
                .map(link -> link.one().name() + " - " + link.other().name() + " " + link.cost())
                .toList();
        return items.isEmpty()
                ? ""
                : Columns.fitted(MapPicture.MORE_LINKS + " More links: ", items, ",", window.columns()) + "\n";
    }
}
