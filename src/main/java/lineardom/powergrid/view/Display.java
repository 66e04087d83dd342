package lineardom.powergrid.view;

import static java.util.stream.Collectors.joining;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import lineardom.io.Output;
import lineardom.io.Words;
import lineardom.powergrid.rules.GameMap;
import lineardom.powergrid.rules.Player;
import lineardom.powergrid.rules.Standing;

/** All that a game prints on standard output: the four views, the running report, and the result. */
public final class Display {
    private final Output out;
    private final Map<Part, View> views = new EnumMap<>(Map.of(
            Part.MAP,
            new MapView(),
            Part.PLAYERS,
            new PlayersView(),
            Part.MARKET,
            new MarketView(),
            Part.PLANTS,
            new PlantsView()));
    private GameMap map;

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

    /** Observes this map, in place of any before it. */
    public void watch(GameMap watched) {
        map = watched;
        views.values().forEach(map::attach);
        map.attach(new Narrator(this::print));
    }

    public void showOpening() {
        print("Power Grid, " + Words.of(map.rules()) + " rules: round " + map.round() + ", Step " + map.step());
        if (map.seats().stream().anyMatch(player -> player.kind() == Player.Kind.HUMAN)) {
            views.keySet().forEach(this::show);
        }
        print("");
    }

    public void show(Part part) {
        print("\n" + views.get(part).whole(map));
    }

    /** All but the map. */
    public String table() {
        return Text.wrapped(Stream.of(Part.PLAYERS, Part.MARKET, Part.PLANTS)
                .map(part -> views.get(part).whole(map))
                .collect(joining("\n\n")));
    }

    /** Draws each view that has changed since it was last asked, however many times that was. */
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
}
