package lineardom.powergrid.view;

import static lineardom.Run.assertContains;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import lineardom.Run;
import lineardom.console.Palette;
import lineardom.console.Window;
import lineardom.io.Columns;
import lineardom.io.Output;
import lineardom.powergrid.computer.ComputerPlayer;
import lineardom.powergrid.rules.City;
import lineardom.powergrid.rules.GameMap;
import lineardom.powergrid.rules.Player;
import lineardom.powergrid.rules.RuleSet;
import lineardom.powergrid.rules.phase.BuildingPhase;
import lineardom.powergrid.rules.phase.Referee;
import lineardom.powergrid.setup.NewGame;
import lineardom.powergrid.setup.SaveLoadDirector;
import lineardom.powergrid.setup.SetupFiles;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TableTest {
    private static final SetupFiles FILES = new SetupFiles(Optional.empty());

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(ints = {2, 3, 4, 5, 6})
    void everyPromptFitsEightyByTwentyFourAndNoTwoCitiesOverlap(int players) {
        for (SetupFiles.BuiltInMap name : SetupFiles.BuiltInMap.values()) {
            List<String> names = IntStream.range(0, players)
                    .mapToObj(seat -> (seat % 2 == 0 ? "W" : "漢").repeat(23) + "abcdef".charAt(seat))
                    .toList();
            RuleSet rules = RuleSet.values()[(players + name.ordinal()) % 2];
            Referee game = new Referee(SaveLoadDirector.newGame(
                    new NewGame(
                            FILES,
                            rules,
                            FILES.roster().seating(names, 0),
                            FILES.atlas(Optional.of(name)),
                            List.of(),
                            NewGame.FirstOrder.RANDOM,
                            List.of()),
                    players));
            Display display = new Display(new Output(OutputStream.nullOutputStream(), "nowhere"));
            display.useTable(Palette.PLAIN);
            display.watch(game.map());
            while (!game.isOver()) {
                Player player = game.phase().player();
                assertFits(display.screen(game, Window.SMALLEST), Window.SMALLEST);
                if (game.phase() instanceof BuildingPhase) {
                    assertFits(display.screen(game, new Window(120, 50)), new Window(120, 50));
                    assertShowsEveryCity(
                            new MapPages(display, player, Window.SMALLEST)
                                    .ofTheWhole()
                                    .findFirst()
                                    .orElseThrow(),
                            game.map(),
                            player);
                }
                display.noteTurnOf(player);
                game.play(ComputerPlayer.choose(game));
            }
        }
    }

    @Test
    void aBidPromptSaysWhoIsStillInWhatTheyCanPayAndWhatJustHappened() {
        String screens = play("auction 4 6\npass\n", "--players", "Ada,Bo,Cy").err();

        assertContains("""
                Round 1, Step 1: auction         Step 2 at 7, end at 17; 26 draws before Step 3
                         Money  Cities  Plant:burns>powers  Fuel
                  A Ada     50       0                      -         bids 6
                  B Bo      50       0                      -         passed
                > C Cy      50       0                      -         still in
                For sale  3: 2 oil>1        4: 2 coal>1       5: 2 hybrid>1     6: 1 garbage>1
                Future    7: 3 oil>2        8: 3 coal>2       9: 1 oil>1       10: 2 coal>2
                """, screens);
        assertContains("Bids: Ada opens plant 4 at 6; Bo passes\n", screens);
    }

    @Test
    void withOnlyOneCommandEnterGoesOn() {
        String screens = play("auction 3\npass\nauction 4\nbuy oil 4\n\nlog\n", "--players", "Ada,Bo")
                .err();

        assertContains("The only command is done: press Enter.", screens);
        assertContains("Ada buys 4 oil for 13\nAda is done", screens);
    }

    @Test
    void aMapWithoutPlacesKeepsTheList() throws IOException {
        Run.write(folder.resolve("cities.txt"), "city Here, all\ncity There, all\nlink Here, There, 3\n");

        assertContains(
                "  Here: There 3",
                play("show map\n", "--players", "Ada,Bo", "--setup", folder).out());
    }

    @Test
    void theEndShowsEachRoundEvenThoseFromBeforeASave() throws IOException {
        Path save = folder.resolve("game.save");
        Run.of("powergrid", "--computers", 2, "--seed", 1, "--autosave", save);

        String out = Run.atTerminal(folder, "", "powergrid", "--load", save).out();

        assertTrue(
                out.matches("(?s).*after each round\n +Computer 1  Computer 2\n  1( +\\d+){6}\n  2 .*Game over.*"),
                out);
    }

    private Run play(String typed, Object... args) {
        return Run.atTerminal(
                folder,
                typed,
                Stream.concat(
                                Stream.of("powergrid", "--first-order", "seats", "--seed", 1, "--color", "never"),
                                Stream.of(args))
                        .toArray());
    }

    /** The prompt needs a row too. */
    private static void assertFits(String screen, Window window) {
        assertTrue(screen.lines().count() < window.rows(), screen);
        assertTrue(screen.lines().allMatch(line -> Columns.widthOf(line) <= window.columns()), screen);
    }

    /** A label that another had been drawn over would not be found whole. */
    private static void assertShowsEveryCity(String picture, GameMap map, Player player) {
        assertFits(picture, Window.SMALLEST);
        for (City city : map.cities()) {
            String houses =
                    city.houses().isEmpty() ? "" : "\\[[A-Z]{" + city.houses().size() + "}]";
            String cost =
                    map.isOpenTo(player, city) && player.cities() > 0 ? " ?\\$" + map.buildingCost(player, city) : "";
            String name = Pattern.quote(
                    city.name().substring(0, Math.min(5, city.name().length())));
            assertTrue(
                    Pattern.compile("(?m)(^| )" + name + "[\\p{L} .-]*" + houses + cost + "(\\$\\d+)?([ *]|$)")
                            .matcher(picture)
                            .find(),
                    city.name() + " in\n" + picture);
        }
    }
}
