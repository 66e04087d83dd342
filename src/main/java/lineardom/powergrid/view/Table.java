package lineardom.powergrid.view;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import lineardom.console.Columns;
import lineardom.console.Palette;
import lineardom.console.Window;
import lineardom.io.Words;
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
    private static final int MOST_MAP_ROWS = 30;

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
        lines.addAll(PlayersView.panel(game, badges, window.columns()));
        lines.addAll(PlantsView.panel(map));
        lines.add(MarketView.panel(map, window.columns()));

        // The map keeps one size whatever the decision, so that the cities stay where they are.
        int mapRows =
                Math.min(MOST_MAP_ROWS, window.rows() - lines.size() - ROWS_OF_NEWS_BESIDE_A_MAP - 2 * ROWS_BELOW - 2);
        Optional<MapPicture.Drawn> picture = mapRows < FEWEST_MAP_ROWS
                ? Optional.empty()
                : mapView.picture(map, player, palette, window.columns(), mapRows);
        picture.ifPresent(drawn -> {
            lines.add(rule(drawn.unpriced().isEmpty() ? "Map" : "Map (show map has more links)", window));
            lines.addAll(drawn.rows());
        });
        // Where the map is on the screen, it has the cities' costs.
        Decision decision = Decision.of(
                game,
                window.columns(),
                picture.isPresent() ? 1 : LINES_OF_CITIES - map.seats().size() / 3,
                true);
        String goal = map.round() == 1 && !news.hasActed(player) ? new Help(map).about("goal") + "\n" : "";
        List<String> foot = Columns.wrapped(goal + decision.text(game, ": press Enter"), window.columns())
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

    /** With its key, and the links that it lacks: beneath, or on further pages. None if it cannot be drawn. */
    List<String> drawMap(GameMap map, Player player, Window window) {
        Badges badges = new Badges(map, palette);
        String key = Columns.fitted(
                        "",
                        map.seats().stream()
                                .map(seat -> "[" + badges.of(seat.name()) + "] " + badges.shortName(seat.name()))
                                .toList(),
                        " ",
                        window.columns())
                + "\nA link's cost is on it. "
                + (player.cities() == 0
                        ? "A first house costs 10."
                        : "$ is a house for " + badges.shortName(player.name()) + ".");
        int rows = Math.min(MOST_MAP_ROWS, window.rows() - 1 - (int) key.lines().count());
        Optional<MapPicture.Drawn> picture = mapView.picture(map, player, palette, window.columns(), rows);
        if (picture.isEmpty()) {
            return List.of();
        }
        String drawn = String.join("\n", picture.get().rows()) + "\n";
        List<String> links = picture.get().unpriced().stream()
                .map(link -> link.one().name() + " - " + link.other().name() + " " + link.cost())
                .toList();
        String more = links.isEmpty() ? "" : Columns.fitted("More links: ", links, ",", window.columns()) + "\n";
        if ((drawn + more + key).lines().count() < window.rows()) {
            return List.of(drawn + more + key + " Enter goes back.");
        }
        List<String> pages = new ArrayList<>(
                List.of(drawn + key + " Enter lists " + Words.count(links.size(), "more link", "more links") + "."));
        pages.addAll(Text.pages(more, window));
        return pages;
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
