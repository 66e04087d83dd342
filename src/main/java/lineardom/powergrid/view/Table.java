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

    /** The decision, after whatever bears on it. Whole parts are dropped until it fits in the given number of rows. */
    private List<String> foot(Referee game, Badges badges, Decision decision, int columns, int rows) {
        Player player = game.phase().player();
        Outlook outlook = new Outlook(game, badges);
        boolean isFirstTurn = game.map().round() == 1 && !news.hasActed(player);
        List<String> notices = news.noticesFor(player);
        List<String> goal = isFirstTurn ? List.of(new Help(game.map()).about("goal")) : List.of();
        List<String> lastRound = outlook.lastRound().stream().toList();
        List<String> toWin = outlook.toWin().stream().toList();
        List<String> bidders = outlook.nextBidders().stream().toList();

        List<String> parts = concatenated(List.of(notices, goal, lastRound, toWin, bidders));
        parts.add(decision.text(game, ": press Enter"));
        List<String> leastImportantFirst = concatenated(List.of(goal, bidders, toWin, notices, lastRound));
        for (String part : leastImportantFirst) {
            if (linesOf(parts, columns).size() > rows) {
                parts.remove(part);
            }
        }
        // If even the decision is too long, its end is kept, since that says what to type.
        List<String> lines = linesOf(parts, columns);
        return lines.subList(Math.max(0, lines.size() - rows), lines.size());
    }

    private static List<String> concatenated(List<List<String>> lists) {
        List<String> all = new ArrayList<>();
        lists.forEach(all::addAll);
        return all;
    }

    private static List<String> linesOf(List<String> parts, int columns) {
        return Columns.wrapped(String.join("\n", parts), columns).lines().toList();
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
