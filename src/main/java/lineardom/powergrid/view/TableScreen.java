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

/**
 * Draws "the table", which is the full screen that a terminal shows before each decision. From the top it has a
 * heading, the players, the plant and fuel markets, the map if the window is tall enough, the news since the player
 * last acted, and the decision. The news and the notes above the decision are cut to fit.
 */
final class TableScreen {
    /** These rows are kept free for the prompt, a one-line answer, and the prompt again. */
    private static final int ROWS_BELOW = 3;

    /** The line above the decision and the prompt below it take a row each. */
    private static final int DIVIDER_AND_PROMPT = 2;

    private static final int ROWS_OF_NEWS_BESIDE_A_MAP = 6;
    private static final int LINES_OF_CITIES = 4;
    private static final int FEWEST_MAP_ROWS = 18;

    /** The most rows that the heading, the markets, a decision and the prompt need together. */
    private static final int ROWS_BESIDE_THE_PLAYERS = 16;

    private final MapView mapView;
    private final News news;
    private final Palette palette;

    TableScreen(MapView mapView, News news, Palette palette) {
        this.mapView = mapView;
        this.news = news;
        this.palette = palette;
    }

    String draw(Referee game, Window window) {
        GameMap map = game.map();
        Player player = game.phase().player();
        PlayerMarks marks = new PlayerMarks(map, palette);
        List<String> lines = new ArrayList<>(List.of(heading(map, DecisionText.of(game, window.columns(), 1, true))));
        lines.addAll(PlayersView.panel(
                game,
                marks,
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
            String title = drawn.undrawnLinks().isEmpty() ? "Map" : "Map (show map CITY has the other links at *)";
            lines.add(divider(title, window));
            lines.addAll(drawn.rows());
        });
        // A map already shows the cities' costs, so one line of them is enough. More players also leave fewer lines.
        DecisionText decision = DecisionText.of(
                game,
                window.columns(),
                picture.isPresent() ? 1 : LINES_OF_CITIES - map.seats().size() / 3,
                true);
        int rowsLeft = window.rows() - lines.size() - DIVIDER_AND_PROMPT;
        List<String> footer = footer(game, marks, decision, window.columns(), rowsLeft);
        List<String> unseen = news.since(player, marks, window.columns());
        int free = rowsLeft - footer.size();
        // The news needs a row for its title. Only its first few lines may use the rows kept for an answer.
        int shown = Math.min(unseen.size(), Math.max(Math.min(free - 1, ROWS_OF_NEWS_BESIDE_A_MAP), free - ROWS_BELOW));
        if (shown > 0) {
            lines.add(divider("Since your last turn" + (shown < unseen.size() ? " (log has the rest)" : ""), window));
            lines.addAll(unseen.subList(unseen.size() - shown, unseen.size()));
        }
        lines.add(divider("", window));
        lines.addAll(footer);
        return String.join("\n", lines);
    }

    /** The decision, after whatever bears on it. Whole parts are dropped until it fits in the given number of rows. */
    private List<String> footer(Referee game, PlayerMarks marks, DecisionText decision, int columns, int rows) {
        Player player = game.phase().player();
        Outlook outlook = new Outlook(game, marks);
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

    private static String heading(GameMap map, DecisionText decision) {
        RuleSet.Limits limits = map.limits();
        String ahead = (map.step() == 1
                        ? "Step 2 at " + limits.step2Cities() + ", end at " + limits.endCities()
                        : "The end at " + Text.cities(limits.endCities()))
                + "; " + DeckView.summary(map);
        String now = "Round " + map.round() + ", Step " + map.step() + ": " + decision.phase();
        return Columns.padded(now, Columns.WIDTH - 2 - ahead.length()) + " " + ahead;
    }

    private static String divider(String title, Window window) {
        String start = title.isEmpty() ? "" : "-- " + title + " ";
        return start + "-".repeat(window.columns() - 1 - start.length());
    }
}
