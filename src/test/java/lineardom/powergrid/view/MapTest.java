package lineardom.powergrid.view;

import static lineardom.Run.assertContains;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import lineardom.Run;
import lineardom.console.Palette;
import lineardom.console.Window;
import lineardom.io.Output;
import lineardom.powergrid.computer.ComputerPlayer;
import lineardom.powergrid.rules.City;
import lineardom.powergrid.rules.GameMap;
import lineardom.powergrid.rules.Links;
import lineardom.powergrid.rules.Player;
import lineardom.powergrid.rules.RuleSet;
import lineardom.powergrid.rules.phase.Referee;
import lineardom.powergrid.setup.NewGame;
import lineardom.powergrid.setup.SaveLoadDirector;
import lineardom.powergrid.setup.SetupFiles;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Every link in play can be seen drawn with its cost, on a screen of 80 x 24. */
class MapTest {
    private static final SetupFiles FILES = new SetupFiles(Optional.empty());

    @TempDir
    Path folder;

    /** The seed chooses the regions. Half of the games are new, and half are played out, for the longest labels. */
    static Stream<GameMap> games() {
        return IntStream.range(0, 12)
                .boxed()
                .flatMap(seed -> Stream.of(SetupFiles.BuiltInMap.values()).map(name -> {
                    NewGame settings = new NewGame(
                            FILES,
                            RuleSet.PUBLISHED,
                            FILES.roster().seating(List.of(), List.of(3, 4, 6).get(seed % 3)),
                            FILES.atlas(Optional.of(name)),
                            List.of(),
                            NewGame.FirstOrder.SEATS,
                            List.of());
                    Referee game = new Referee(SaveLoadDirector.newGame(settings, seed));
                    if (seed % 2 == 1) {
                        ComputerPlayer.playOut(game);
                    }
                    return game.map();
                }));
    }

    /** One game for each map and each number of regions, since the whole map takes longer to lay out. */
    static Stream<GameMap> fewGames() {
        return games().limit(6);
    }

    @ParameterizedTest
    @MethodSource("games")
    void aCloseUpDrawsEveryLinkOfItsCityWithItsCost(GameMap map) {
        MapPages pages = pagesOf(map);
        for (City city : map.cities()) {
            String page = pages.around(city);
            Picture picture = Picture.of(page);

            assertFits(page);
            assertContains("Around " + city.name(), page);
            for (City other : map.cities()) {
                int cost = map.link(city, other);
                assertTrue(
                        cost == Links.NONE || picture.hasLink(city.name(), other.name(), cost),
                        city.name() + " - " + other.name() + " in\n" + page);
            }
        }
    }

    @ParameterizedTest
    @MethodSource("fewGames")
    void theWholeMapHasEveryCityInTrueOrderAndMarksThoseWhoseLinksItLacks(GameMap map) {
        String page = pagesOf(map).ofTheWhole().findFirst().orElseThrow();
        Picture picture = Picture.of(page);

        assertFits(page);
        for (City city : map.cities()) {
            Label label = picture.labelOf(city.name());
            for (City other : map.cities()) {
                Label otherLabel = picture.labelOf(other.name());
                City.Place place = city.place().orElseThrow();
                City.Place otherPlace = other.place().orElseThrow();
                String pair = city.name() + " and " + other.name() + " in\n" + page;
                int cost = map.link(city, other);

                assertTrue(place.south() >= otherPlace.south() || label.row() <= otherLabel.row(), pair);
                assertTrue(place.east() >= otherPlace.east() || label.middle() <= otherLabel.middle(), pair);
                assertTrue(
                        cost == Links.NONE || label.starred() || picture.hasLink(city.name(), other.name(), cost),
                        pair);
            }
        }
        assertEquals(picture.rows().stream().anyMatch(row -> row.contains("*")), page.contains("No room for"), page);
    }

    @Test
    void enterGoesFromTheWholeMapThroughCloseUpsOfAllThePlayersCities() {
        GameMap map = games().filter(game -> game.seats().size() == 6 && game.round() > 1)
                .findFirst()
                .orElseThrow();
        Player player = map.seats().get(0);
        List<String> pages = pagesOf(map).ofTheWhole().toList();

        assertContains("Type show map CITY, or press Enter for your cities.", pages.get(0));
        assertContains("Enter goes back.", pages.get(pages.size() - 1));
        for (City city : map.cities()) {
            for (City other : map.cities()) {
                int cost = map.link(city, other);
                assertTrue(
                        !city.hasHouseOf(player)
                                || cost == Links.NONE
                                || pages.stream()
                                        .skip(1)
                                        .anyMatch(page -> Picture.of(page).hasLink(city.name(), other.name(), cost)),
                        city.name() + " - " + other.name());
            }
        }
    }

    @Test
    void mapIsShowMapOnATerminalOnly() {
        Object[] args = {"powergrid", "--players", "Ada,Bo", "--map", "germany", "--regions", "west,southwest,east"};
        String typed = "map köln\nshow map dres\nmap nowhere\n";

        String screens = Run.atTerminal(folder, typed, args).err();

        assertContains("Around Köln.", screens);
        assertContains("Around Dresden.", screens);
        assertContains("no city in play is called \"nowhere\"", screens);
        assertContains("\"map\" is not a command", Run.typing(typed, args).err());
    }

    @Test
    void aCityWithNoPlaceHasItsLinksListedInstead() throws IOException {
        Run.write(folder.resolve("cities.txt"), "city Here, all\ncity There, all\nlink Here, There, 3\n");

        Run run = Run.atTerminal(folder, "map here\n", "powergrid", "--players", "Ada,Bo", "--setup", folder);

        assertContains("Links: There 3\nEnter goes back.", run.err());
    }

    private static MapPages pagesOf(GameMap map) {
        Display display = new Display(new Output(OutputStream.nullOutputStream(), "nowhere"));
        display.useTable(Palette.PLAIN);
        display.watch(map);
        return new MapPages(display, map.seats().get(0), Window.SMALLEST);
    }

    private static void assertFits(String page) {
        assertTrue(page.lines().count() < 24 && page.lines().allMatch(line -> line.length() <= 80), page);
    }

    private record Label(String name, int row, int start, int end, boolean starred) {
        int middle() {
            return (start + end) / 2;
        }
    }

    /** A page read as a person would read it, from its characters alone. */
    private record Picture(List<String> rows, List<Label> labels) {
        private static final Pattern LABEL =
                Pattern.compile("((\\p{L}+(?:(?:[ -]|\\. )\\p{L}+)*)(?:\\[[A-Z]+])?(?: ?\\$\\d+)?)(\\*)?");

        static Picture of(String page) {
            List<String> rows = page.lines()
                    .takeWhile(line -> !line.startsWith("* More") && !line.startsWith("["))
                    .map("%-82s"::formatted)
                    .toList();
            List<Label> labels = IntStream.range(0, rows.size())
                    .boxed()
                    .flatMap(row -> LABEL.matcher(rows.get(row))
                            .results()
                            .map(found -> new Label(
                                    found.group(2), row, found.start(), found.end(1), found.group(3) != null)))
                    .toList();
            return new Picture(rows, labels);
        }

        Label labelOf(String city) {
            return find(city).orElseThrow(() -> new AssertionError(city + " in\n" + String.join("\n", rows)));
        }

        /** Whether the straight line between the two labels is drawn all the way, and has the cost on it. */
        boolean hasLink(String city, String other, int cost) {
            if (find(city).isEmpty() || find(other).isEmpty()) {
                return false;
            }
            Label from = labelOf(city);
            Label to = labelOf(other);
            int down = to.row() - from.row();
            int right = to.middle() - from.middle();
            int steps = Math.abs(right) <= 2 * Math.abs(down) ? Math.abs(down) : Math.abs(right);
            boolean priced = false;
            for (int step = 1; step < steps; step++) {
                // A point halfway between two cells may be drawn in either.
                boolean drawn = false;
                for (double nudge : new double[] {-0.001, 0.001}) {
                    int row = (int) Math.round(from.row() + (double) down * step / steps + nudge);
                    int column = (int) Math.round(from.middle() + (double) right * step / steps + nudge);
                    drawn |= rows.get(row).charAt(column) != ' '
                            || touches(from, row, column)
                            || touches(to, row, column);
                    priced |= column > 0 && rows.get(row).substring(column - 1).matches("[^\\d$]" + cost + "\\D.*");
                }
                if (!drawn) {
                    return false;
                }
            }
            return priced;
        }

        /** The whole map may shorten a name. */
        private Optional<Label> find(String city) {
            return labels.stream()
                    .filter(label -> city.startsWith(label.name()))
                    .max(Comparator.comparingInt(label -> label.name().length()));
        }

        private static boolean touches(Label label, int row, int column) {
            return row == label.row() && column >= label.start() - 1 && column <= label.end();
        }
    }
}
