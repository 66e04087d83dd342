package lineardom.powergrid.view;

import static lineardom.Run.assertContains;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import lineardom.Run;
import lineardom.console.Palette;
import lineardom.console.Window;
import lineardom.io.Output;
import lineardom.powergrid.computer.ComputerPlayer;
import lineardom.powergrid.rules.Action;
import lineardom.powergrid.rules.GameMap;
import lineardom.powergrid.rules.PlantMarket;
import lineardom.powergrid.rules.Progression;
import lineardom.powergrid.rules.Resource;
import lineardom.powergrid.rules.RuleSet;
import lineardom.powergrid.rules.phase.BuildingPhase;
import lineardom.powergrid.rules.phase.BureaucracyPhase;
import lineardom.powergrid.rules.phase.Referee;
import lineardom.powergrid.rules.phase.ResourcePhase;
import lineardom.powergrid.setup.Scene;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The table shows what people at a real one can see or work out, and a pipe goes on as it did. */
class OutlookTest {
    private static final Path LAST_ROUND = Path.of("src/test/resources/saves/powergrid-last-round.save");
    private static final RuleSet.Limits OUT_OF_REACH = new RuleSet.Limits(3, 0, 3, 7, 30);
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
    void theWarningNamesThePlayerInTurnBesideARival() {
        Scene scene =
                new Scene(RuleSet.PUBLISHED, 3, "13").later(2).houses("Bo", 16).play("Bo: pass");

        assertContains("This may be the last round: you and Bo can pay for 17 cities.", screenOf(scene.referee()));
    }

    @Test
    void aGameThatCannotReachItsEndIsSaidToEndWhenTheSpacesRunOut() {
        // The map has 21 cities, and Bo has the only space left to pay for.
        Scene scene =
                new Scene(RuleSet.PUBLISHED, 2, "13").later(3).houses("Ada", 21).houses("Bo", 20);
        Referee game = new Referee(scene.map().withLimits(OUT_OF_REACH));
        assertContains("This may be the last round: the players can pay for all the spaces left.", screenOf(game));

        passUntilBuilding(game);
        Action lastHouse = new Action.Build(game.map().cities().get(20));
        assertContains("as the game ends", HintReasons.of(lastHouse, game, OptionalInt.empty()));
        game.play(lastHouse);
        assertContains("LAST ROUND: nobody has a space left to build in.", screenOf(game));
    }

    @Test
    void afterAnIdleRoundWithNoPlantsLeftTheWarningStandsUntilSomebodyBuilds() {
        GameMap map = new Scene(RuleSet.PUBLISHED, 2, "13").map();
        map.advance(new Progression(9, 3, 1));
        while (!map.plantMarket().offer().isEmpty()) {
            map.plantMarket().replaceLowest(PlantMarket.Exit.END_OF_ROUND, map);
        }
        Referee game = new Referee(map);
        String warning = "This may be the last round: the game ends if again nobody builds.";

        assertContains(warning, screenOf(game));
        assertEquals("The deck is empty.", DeckView.whole(map));
        passUntilBuilding(game);
        assertContains(warning, screenOf(game));
        game.play(new Action.Build(map.cities().get(0)));
        assertFalse(screenOf(game).contains("last round"));
    }

    @Test
    void equalMoneyIsEnoughForThePlayerWithMoreCities() {
        Scene scene =
                new Scene(RuleSet.PUBLISHED, 2, "13").later(2).houses("Ada", 21).houses("Bo", 2);

        assertContains("power 1, or 0 with at least 1000 Elektro.", screenOf(scene.referee()));
    }

    @Test
    void spareFuelIsAStockUnlessTheGameMayEnd() {
        Scene early = new Scene(RuleSet.PUBLISHED, 2, "13").later(1).houses("Ada", 2);
        Scene late = new Scene(RuleSet.PUBLISHED, 2, "13").later(1).houses("Ada", 20);
        early.map().seats().forEach(player -> player.pay(980));

        assertContains("a stock for later rounds", reasonForSpareCoal(early));
        assertContains("keeps it from your rivals", reasonForSpareCoal(late));
    }

    @Test
    void aCrowdedScreenDropsTheGoalAndKeepsEveryNotice() {
        // Six players leave 11 rows, for nine notices, the next bidders and the decision.
        Scene scene = new Scene(RuleSet.HOUSE, 6, "13");
        Display display = displayOf(scene.map());
        IntStream.rangeClosed(1, 9).forEach(number -> display.report(Event.notice("Notice " + number)));

        String screen = display.screen(scene.referee(), Window.SMALLEST);

        assertContains("Notice 1\nNotice 2\n", screen);
        assertContains("Notice 9\nNext to bid: ", screen);
    }

    @Test
    void theCostOfACityThatIsListedTwiceIsRefusedForThatReason() {
        assertContains("Würzburg is listed twice", resume("cost würz, würz\n").err());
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
        String question = "None of your plants that burn fuel has enough to run";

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

    /** Bo, who buys fuel first, already has the three coal that plant 20 burns. */
    private static String reasonForSpareCoal(Scene scene) {
        scene.owns("Bo", 20).holds("Bo", 3, 0).passUntil(ResourcePhase.class);
        return HintReasons.of(new Action.Buy(Resource.COAL, 1), scene.referee(), OptionalInt.empty());
    }

    private static void passUntilBuilding(Referee game) {
        while (!(game.phase() instanceof BuildingPhase)) {
            assertEquals(Optional.empty(), game.play(Action.PASS));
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
