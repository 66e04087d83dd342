package lineardom.powergrid.view;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import lineardom.console.Columns;
import lineardom.console.Palette;
import lineardom.console.Window;
import lineardom.powergrid.rules.GameMap;
import lineardom.powergrid.rules.Player;
import lineardom.powergrid.rules.phase.Referee;

/** The four views, the news and the decision in hand, as one screen. The prompt takes the row below it. */
final class Table {
    /** The prompt, and an answer with the prompt again. */
    private static final int ROWS_BELOW = 3;

    private static final int ROWS_OF_NEWS_BESIDE_A_MAP = 6;
    private static final int LINES_OF_CITIES = 4;
    private static final int FEWEST_MAP_ROWS = 18;
    private static final int MOST_MAP_ROWS = 36;

    private final MapView mapView;
    private final News news;
    private final Palette palette;

    Table(MapView mapView, News news, Palette palette) {
        this.mapView = mapView;
        this.news = news;
        this.palette = palette;
    }

    String draw(Referee game, Window window) {
        GameMap map = game.map();
        Player player = game.phase().player();
        Badges badges = new Badges(map, palette);
        List<String> lines = new ArrayList<>(List.of(heading(map, Decision.of(game, window.columns(), 1))));
        lines.addAll(PlayersView.panel(game, badges, window.columns()));
        lines.addAll(PlantsView.panel(map));
        lines.add(MarketView.panel(map, window.columns()));

        // The map keeps one size whatever the decision, so that the cities stay where they are.
        int mapRows =
                Math.min(MOST_MAP_ROWS, window.rows() - lines.size() - ROWS_OF_NEWS_BESIDE_A_MAP - 2 * ROWS_BELOW - 2);
        Optional<List<String>> picture = mapRows < FEWEST_MAP_ROWS
                ? Optional.empty()
                : mapView.picture(map, player, palette, window.columns(), mapRows);
        picture.ifPresent(rows -> {
            lines.add(rule("Map", window));
            lines.addAll(rows);
        });
        // Where the map is on the screen, it has the cities' costs.
        Decision decision = Decision.of(
                game,
                window.columns(),
                picture.isPresent() ? 1 : LINES_OF_CITIES - map.seats().size() / 3);
        List<String> foot = Columns.wrapped(decision.text(game, ": press Enter"), window.columns())
                .lines()
                .toList();
        List<String> fresh = news.since(player, badges, window.columns());
        int free = window.rows() - lines.size() - foot.size() - 2;
        int shown = Math.min(fresh.size(), Math.max(Math.min(free - 1, ROWS_OF_NEWS_BESIDE_A_MAP), free - ROWS_BELOW));
        if (shown > 0) {
            lines.add(rule("Since your last turn" + (shown < fresh.size() ? " (log has the rest)" : ""), window));
            lines.addAll(fresh.subList(fresh.size() - shown, fresh.size()));
        }
        lines.add(rule("", window));
        lines.addAll(foot);
        return String.join("\n", lines);
    }

    /** With its key, in all but the prompt's row. Empty if it cannot be drawn. */
    Optional<String> drawMap(GameMap map, Player player, Window window) {
        Badges badges = new Badges(map, palette);
        String key = Columns.fitted(
                        "",
                        map.seats().stream()
                                .map(seat -> "[" + badges.of(seat.name()) + "] " + badges.shortName(seat.name()))
                                .toList(),
                        " ",
                        window.columns())
                + "\n"
                + Columns.cut(
                        "A number is the cost to " + badges.shortName(player.name())
                                + ". show CITY has links. Enter goes back.",
                        window.columns());
        int rows = Math.min(MOST_MAP_ROWS, window.rows() - 1 - (int) key.lines().count());
        return mapView.picture(map, player, palette, window.columns(), rows)
                .map(picture -> String.join("\n", picture) + "\n" + key);
    }

    private static String heading(GameMap map, Decision decision) {
        String ahead = (map.step() == 1
                        ? "Step 2 at " + map.limits().step2Cities() + " cities, the end at "
                                + map.limits().endCities()
                        : "The end at " + map.limits().endCities() + " cities")
                + "; deck " + map.plantMarket().deck().size();
        String now = "Round " + map.round() + ", Step " + map.step() + ": " + decision.phase();
        return Columns.padded(now, Columns.WIDTH - 1 - ahead.length()) + ahead;
    }

    private static String rule(String title, Window window) {
        String start = title.isEmpty() ? "" : "-- " + title + " ";
        return start + "-".repeat(window.columns() - 1 - start.length());
    }
}
