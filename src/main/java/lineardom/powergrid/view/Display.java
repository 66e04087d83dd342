package lineardom.powergrid.view;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import lineardom.console.Palette;
import lineardom.console.Window;
import lineardom.io.Columns;
import lineardom.io.Output;
import lineardom.io.Words;
import lineardom.powergrid.rules.City;
import lineardom.powergrid.rules.GameMap;
import lineardom.powergrid.rules.Player;
import lineardom.powergrid.rules.Standing;
import lineardom.powergrid.rules.phase.Referee;
import lineardom.powergrid.setup.PastRound;

/**
 * Shows a game to its players, in one of two ways. The "running report" prints a line for each event, and the views of
 * the map, players, fuel and plants when they change. The "table" is a full screen that a terminal redraws before each
 * decision. This class observes the game for both, and prints the result at the end.
 */
public final class Display {
    private final Output out;
    private final MapView mapView = new MapView();
    private final News news = new News();
    private final List<String> log = new ArrayList<>();
    private final Map<Part, View> views = new EnumMap<>(Map.of(
            Part.MAP,
            mapView,
            Part.PLAYERS,
            new PlayersView(),
            Part.MARKET,
            new MarketView(),
            Part.PLANTS,
            new PlantsView()));
    private GameMap map;

    /** This is present only when the table, a full screen, is shown in place of the running report. */
    private Optional<Palette> tablePalette = Optional.empty();

    /** The four views, as {@code show} names them. */
    public enum Part {
        MAP,
        PLAYERS,
        MARKET,
        PLANTS
    }

    public Display(Output out) {
        this.out = out;
    }

    /** Starts to observe the map, in place of any earlier one. */
    public void watch(GameMap watched) {
        map = watched;
        views.values().forEach(map::attach);
        map.attach(new Narrator(map, usesTable(), this::report));
    }

    /** From now on the game is shown as one screen, and its running report is only kept for {@link #log}. */
    public void useTable(Palette palette) {
        tablePalette = Optional.of(palette);
    }

    /** Tells whether the game is shown on one full screen, as it is on a terminal, and not as a running report. */
    public boolean usesTable() {
        return tablePalette.isPresent();
    }

    /** Returns the table, drawn to fit the window. */
    public String screen(Referee game, Window window) {
        return new TableScreen(mapView, news, palette()).draw(game, window);
    }

    /** @deprecated Use {@link MapPages}. This is the first page, which has the picture. */
    @Deprecated
    public Optional<String> drawnMap(Player player, Window window) {
        return usesTable() ? new MapPages(this, player, window).ofTheWhole().findFirst() : Optional.empty();
    }

    public String about(City city, Player player) {
        return Text.wrapped(MapView.about(city, map, player));
    }

    /** The last {@code count} lines of the running report. */
    public String log(int count) {
        List<String> lines = Text.wrapped(String.join("\n", log))
                .lines()
                .filter(line -> !line.isEmpty())
                .toList();
        return lines.isEmpty()
                ? "Nothing has happened yet."
                : String.join("\n", lines.subList(Math.max(0, lines.size() - count), lines.size()));
    }

    /** Notes that the player is acting, so that the news shown to them next starts from here. */
    public void noteTurnOf(Player person) {
        news.seenBy(person);
    }

    public void noteUndoBy(Player person) {
        news.seenBy(person);
        report(Event.notice(person.name() + " takes the last command back"));
    }

    /** Prints each player's cities, the cities that their plants could power, and their money, round by round. */
    public void showRounds(List<PastRound> past) {
        PlayerMarks marks = new PlayerMarks(map, Palette.PLAIN);
        print("\nCities, capacity and money after each round");
        print("   "
                + map.seats().stream()
                        .map(player -> "  " + Columns.padded(marks.shortName(player.name()), 10))
                        .collect(joining())
                        .stripTrailing());
        past.stream()
                .collect(groupingBy(PastRound::round, TreeMap::new, Collectors.toList()))
                .forEach((round, row) -> print("%3d".formatted(round)
                        + row.stream()
                                .map(result ->
                                        "  %2d %2d %4d".formatted(result.cities(), result.capacity(), result.money()))
                                .collect(joining())));
    }

    public void showOpening() {
        if (usesTable()) {
            return;
        }
        print("Power Grid, " + Words.of(map.rules()) + " rules: round " + map.round() + ", Step " + map.step());
        if (map.seats().stream().anyMatch(player -> player.kind() == Player.Kind.HUMAN)) {
            views.keySet().forEach(this::show);
        }
        print("");
    }

    public void show(Part part) {
        print("\n" + views.get(part).whole(map));
    }

    /** Returns the views of the players and of both markets as plain text, for {@code board}. It is not the screen. */
    public String table() {
        return Text.wrapped(Stream.of(Part.PLAYERS, Part.MARKET, Part.PLANTS)
                .map(part -> views.get(part).whole(map))
                .collect(joining("\n\n")));
    }

    /** Prints each view that has changed since the last call, once, however often it changed. */
    public void showChanges() {
        views.values().forEach(view -> view.takeChanges(map).ifPresent(picture -> print("\n" + picture)));
    }

    public void showResult() {
        print("\nGame over after round " + map.round());
        int place = 1;
        for (Standing standing : Standing.of(map)) {
            Player player = standing.player();
            print("%d. %s: powers %d, cities %d, money %d"
                    .formatted(place++, player.name(), standing.powers(), player.cities(), player.money()));
        }
        List<Player> winners = Standing.winners(map);
        print(Text.listed(winners.size() == 1 ? "Winner: " : "Winners: ", Text.names(winners)));
    }

    public void print(String text) {
        out.line(Text.wrapped(text));
    }

    GameMap map() {
        return map;
    }

    MapView mapView() {
        return mapView;
    }

    Palette palette() {
        return tablePalette.orElseThrow();
    }

    void report(Event event) {
        event.brief().ifPresent(news::add);
        log.add(event.report());
        if (!usesTable()) {
            print(event.report());
        }
    }
}
