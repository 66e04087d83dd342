package lineardom.powergrid.view;

import static lineardom.Run.assertContains;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import lineardom.Run;
import lineardom.console.Palette;
import lineardom.console.Window;
import lineardom.io.Output;
import lineardom.powergrid.computer.ComputerPlayer;
import lineardom.powergrid.rules.GameMap;
import lineardom.powergrid.rules.RuleSet;
import lineardom.powergrid.rules.phase.BureaucracyPhase;
import lineardom.powergrid.rules.phase.Referee;
import lineardom.powergrid.setup.Scene;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The table shows what people at a real one can see or work out, and a pipe goes on as it did. */
class OutlookTest {
    private static final Path LAST_ROUND = Path.of("src/test/resources/saves/powergrid-last-round.save");
    private static final String TO_FUEL = "3\npass\n4\n";

    @TempDir
    Path folder;

    @Test
    void theLastRoundIsAnnouncedWithWhatItTakesToWin() {
        // Computer 3 has 17 cities, plants for 4 + 5 + 7 of them, and 3 Elektro.
        assertContains("""
                LAST ROUND: Computer 3 [Z] has 17 cities.
                To beat Computer 3 [Z], power 17, or 16 with over 3 Elektro.
                You have 13 cities, and fuel for 17.
                """, resume("").err());
    }

    @Test
    void aRivalWhoCanPayForTheLastCityIsPointedOutBeforeTheAuction() {
        Scene rich =
                new Scene(RuleSet.PUBLISHED, 3, "13").later(1).houses("Bo", 16).play("Bo: pass");
        Scene poor = new Scene(RuleSet.PUBLISHED, 3, "13").houses("Bo", 2);

        assertContains("This may be the last round: Bo can pay for 17 cities.", screenOf(rich.referee()));
        assertFalse(screenOf(poor.referee()).contains("last round"));
    }

    @Test
    void aListOfCitiesIsTakenInItsCheapestOrderAndSavedSo() throws IOException {
        // Each has two houses, so a space costs 20. Fulda to Würzburg is 11, and on to Nürnberg 8.
        Run run = resume("cost nürn, würz\nbuild nürn, würz\n");

        assertContains("Würzburg 31, Nürnberg 28: 59 in all", run.err());
        assertContains(
                "command build Würzburg\ncommand build Nürnberg\nchecksum", Files.readString(folder.resolve("a")));
    }

    @Test
    void aPipeKeepsTheOrderThatWasGiven() {
        Run run =
                Run.typing("build nürn, würz\n", "powergrid", "--load", LAST_ROUND, "--autosave", folder.resolve("a"));

        assertContains("Me builds in Nürnberg for 39\nMe builds in Würzburg for 28\n", run.out());
    }

    @Test
    void underTheHouseRulesAListIsPutInAnOrderThatIsLinked() {
        String screens = play(TO_FUEL + "buy oil 2\ndone\nbuy coal 2\ndone\nbuild duis, düss, essen\ncost kiel, dort\n")
                .err();

        assertContains("Built: Ada in Duisburg, Essen, Düsseldorf", screens);
        assertContains("Kiel is not open to Ada", screens);
    }

    @Test
    void theHeadingCountsTheDrawsBeforeTheStep3Card() {
        String screens = play(TO_FUEL, "--deck", "13,20,step3").err();

        assertTrue(
                screens.matches(
                        "(?s).*; 2 draws before Step 3\n.*; 1 draw before Step 3\n.*; Step 3 is the next draw\n.*"),
                screens);
    }

    @Test
    void theDeckGivesAwayNeitherItsOrderNorWhatWasRemoved() {
        Scene scene = new Scene(RuleSet.HOUSE, 2, "13,20,30,40");
        String deck = DeckView.whole(scene.map());

        assertEquals(deck, DeckView.whole(new Scene(RuleSet.HOUSE, 2, "13,50,11,25").map()));
        assertContains("Not yet seen, 30 of them out of the game:\n    11:1u>2  12:2h>2  13:0>1 ", deck);
        // Nobody buys, so plant 3 leaves and 13 comes up, which is then the highest.
        assertContains(
                "for Step 3:\n    13:0>1",
                DeckView.whole(scene.later(1).passRound().map()));
    }

    @Test
    void aSaveThatDoesNotRecordTheRemovedPlantsListsNoUnseenOnes() {
        Run run = Run.atTerminal(
                folder,
                "show deck\n",
                "powergrid",
                "--load",
                Path.of("src/test/resources/saves/powergrid-1.save").toAbsolutePath());

        assertContains("The unseen plants are not listed", run.out());
    }

    @Test
    void biddersAreNamedClockwiseWithoutThoseWhoHavePassed() {
        Scene scene = new Scene(RuleSet.HOUSE, 4, "13,20");

        assertContains("Next to bid: Bo, Cy, Di.", screenOf(scene.referee()));
        assertContains(
                "Next to bid: Di, Ada.", screenOf(scene.play("auction 4; pass").referee()));
    }

    @Test
    void theTableSaysWhyStep2Began() {
        Scene scene = new Scene(RuleSet.PUBLISHED, 3, "13,20,21,22,23,24,25,26,27,28")
                .later(1)
                .houses("Bo", 7);
        Display display = displayOf(scene.map());

        scene.passUntil(BureaucracyPhase.class);

        assertContains("Step 2 begins, as Bo has 7 cities:", display.screen(scene.referee(), Window.SMALLEST));
    }

    @Test
    void anUndoSaysWhatItTookBackEvenFromBeforeASave() {
        assertContains(
                "Taken back: Me builds in Würzburg for 31; Me builds in Nürnberg for 28\n",
                resume("build nürn, würz\nundo\n").err());
        assertContains(
                "Taken back: Me is done; and all that followed\n",
                resume("undo\n").err());
    }

    @Test
    void aHintInAnAuctionGivesTheMostThatThePlantIsWorth() {
        String screens = play("hint\n4 40\ny\nhint\n").err().replaceAll("\n +", " ");

        assertTrue(
                screens.matches(
                        "(?s).*Hint: auction \\d \\d \\(your plants could power 1, now 0; worth up to \\d+\\).*"),
                screens);
        assertTrue(screens.matches("(?s).*Hint: pass \\(worth [^)]*, and the least bid is 41\\).*"), screens);
    }

    @Test
    void endingATurnWithNoFuelForAnyPlantIsAskedAbout() {
        String question = "None of your plants has the fuel that it needs";

        assertContains(question, play(TO_FUEL + "buy oil 1\ndone\n").err());
        assertFalse(play(TO_FUEL + "buy oil 2\ndone\n").err().contains(question));
    }

    @Test
    void helpKnowsEveryTermThatItLists() {
        Help help = new Help(new Scene(RuleSet.HOUSE, 2, "13").map());
        String terms = help.about("terms").replaceFirst("(?s).*: (.*)\\.", "$1").replace('\n', ' ');

        Stream.of(terms.split(", | and ")).forEach(help::about);
        assertContains("any mix of coal and oil", help.about("Hybrids"));
        assertContains("cannot be bought yet", help.about("future market"));
        assertContains("somebody has 7", help.about("Step 2"));
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 4, 6})
    void theTableHoldsSixPlantsAPlayer(int players) {
        Scene scene = new Scene(RuleSet.PUBLISHED, players, "13,11,12").later(1);
        scene.map().seats().forEach(player -> scene.owns(player.name(), 20, 21, 23, 24, 26, 31));
        Referee game = new Referee(scene.map().withLimits(new RuleSet.Limits(3, 0, 6, 5, 9)));
        Display display = displayOf(game.map());

        assertContains("Step 2 at 5, end at 9;", display.screen(game, Window.SMALLEST));
        while (!game.isOver()) {
            String screen = display.screen(game, Window.SMALLEST);
            assertTrue(screen.lines().count() < 24 && screen.lines().allMatch(line -> line.length() <= 80), screen);
            game.phase().player().cards().forEach(plant -> assertContains(plant.number() + ":", screen));
            display.noteTurnOf(game.phase().player());
            game.play(ComputerPlayer.choose(game));
        }
    }

    private static String screenOf(Referee game) {
        return displayOf(game.map()).screen(game, Window.SMALLEST);
    }

    private static Display displayOf(GameMap map) {
        Display display = new Display(new Output(OutputStream.nullOutputStream(), "nowhere"));
        display.useTable(Palette.PLAIN);
        display.watch(map);
        return display;
    }

    private Run resume(String typed) {
        return Run.atTerminal(
                folder,
                typed,
                "powergrid",
                "--load",
                LAST_ROUND.toAbsolutePath(),
                "--color",
                "never",
                "--autosave",
                folder.resolve("a"));
    }

    private Run play(String typed, String... options) {
        String args = "powergrid --players Ada,Bo --map germany --regions west,southwest,northwest"
                + " --first-order seats --color never --seed 1";
        return Run.atTerminal(
                folder,
                typed,
                Stream.concat(Stream.of(args.split(" ")), Stream.of(options)).toArray());
    }
}
