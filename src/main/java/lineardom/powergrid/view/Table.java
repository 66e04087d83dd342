package lineardom.powergrid.view;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import lineardom.console.Palette;
import lineardom.console.Window;
import lineardom.io.Columns;
import lineardom.powergrid.rules.GameMap;
import lineardom.powergrid.rules.Player;
import lineardom.powergrid.rules.RuleSet;
import lineardom.powergrid.rules.phase.Referee;

/** The four views, the news and the decision in hand, as one screen. The prompt takes the row below it. */
final class Table {
    /** The prompt, and an answer with the prompt again. */
    private static final int ROWS_BELOW = 3;

    private static final int ROWS_OF_NEWS_BESIDE_A_MAP = 6;
    private static final int LINES_OF_CITIES = 4;
    private static final int FEWEST_MAP_ROWS = 18;

    /** The rows that all but the players need at the most: the heading, the markets, a decision and the prompt. */
    private static final int ROWS_BESIDE_THE_PLAYERS = 16;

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
        List<String> lines = new ArrayList<>(List.of(heading(map, Decision.of(game, window.columns(), 1, true))));
        lines.addAll(PlayersView.panel(
                game,
                badges,
                window.columns(),
                window.rows() - ROWS_BESIDE_THE_PLAYERS - map.seats().size()));
        lines.addAll(PlantsView.panel(map));
        lines.add(MarketView.panel(map, window.columns()));

        // The map keeps one size whatever the decision, so that the cities stay where they are.
        int mapRows = Math.min(
                MapPages.MOST_ROWS, window.rows() - lines.size() - ROWS_OF_NEWS_BESIDE_A_MAP - 2 * ROWS_BELOW - 2);
        Optional<MapPicture.Drawn> picture = mapRows < FEWEST_MAP_ROWS
                ? Optional.empty()
                : mapView.picture(map, player, palette, window.columns(), mapRows);
        picture.ifPresent(drawn -> {
            lines.add(rule(drawn.lacking().isEmpty() ? "Map" : "Map (show map CITY has the other links at *)", window));
            lines.addAll(drawn.rows());
        });
        // Where the map is on the screen, it has the cities' costs.
        Decision decision = Decision.of(
                game,
                window.columns(),
                picture.isPresent() ? 1 : LINES_OF_CITIES - map.seats().size() / 3,
                true);
        List<String> foot = foot(game, badges, decision, window.columns(), window.rows() - lines.size() - 2);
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

    /** The decision, after as much of what bears on it as fits in the given number of rows. */
    private List<String> foot(Referee game, Badges badges, Decision decision, int columns, int rows) {
        Player player = game.phase().player();
        Outlook outlook = new Outlook(game, badges);
        List<String> parts = new ArrayList<>(news.noticesFor(player));
        if (game.map().round() == 1 && !news.hasActed(player)) {
            parts.add(new Help(game.map()).about("goal"));
        }
        outlook.ending().ifPresent(parts::add);
        outlook.nextBidders().ifPresent(parts::add);
        parts.add(decision.text(game, ": press Enter"));
        List<String> lines =
                Columns.wrapped(String.join("\n", parts), columns).lines().toList();
        return lines.subList(Math.max(0, lines.size() - rows), lines.size());
    }

    private static String heading(GameMap map, Decision decision) {
        RuleSet.Limits limits = map.limits();
        String ahead = (map.step() == 1
                        ? "Step 2 at " + limits.step2Cities() + ", end at " + limits.endCities()
                        : "The end at " + Text.cities(limits.endCities()))
                + "; " + DeckView.summary(map);
        String now = "Round " + map.round() + ", Step " + map.step() + ": " + decision.phase();
        return Columns.padded(now, Columns.WIDTH - 2 - ahead.length()) + " " + ahead;
    }

    private static String rule(String title, Window window) {
        String start = title.isEmpty() ? "" : "-- " + title + " ";
        return start + "-".repeat(window.columns() - 1 - start.length());
    }
}
