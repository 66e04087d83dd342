package lineardom.powergrid.view;

import static lineardom.Run.assertContains;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.stream.Stream;
import lineardom.Run;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What somebody who has never seen the game finds on the screen. */
class LearningTest {
    private static final String TO_BUILDING = "3\npass\n4\nbuy oil 2\ndone\nbuy coal 2\ndone\n";

    @TempDir
    Path folder;

    @Test
    void theFirstScreenGivesTheGoalAndNamesHelpAndOffersNoPass() {
        String screen = play("").err();

        assertContains("The goal: power more cities", screen);
        assertContains("Type rules to learn the game, or help", screen);
        assertFalse(screen.contains("pass"), screen);
    }

    @Test
    void theRulesAreThoseOfThisGameOnTwoScreens() {
        String house = play("rules\n\n").err();
        String published = play("rules\n\n", "--rules", "published").err();

        assertTrue(
                house.matches("(?s).*number 17.*own 3.*next to your own.*Enter goes on.*has 7 cities.*goes back.*"),
                house);
        assertTrue(published.matches("(?s).*reaches 21 cities.*own 4.*cheapest route.*has 10 cities.*"), published);
        assertFalse(published.contains("next to your own"), published);
    }

    @Test
    void helpExplainsThePhaseInHandOrOneCommand() {
        assertContains("auction PLANT [BID] puts", play("help\n").err());
        assertContains(
                "build CITY, CITY... builds", play(TO_BUILDING + "help\n").err());
        assertContains("discard PLANT scraps", play("help Discard\n").err());
        assertContains("there is no help on \"zap\"", play("help zap\n").err());
        assertContains("  income   10   22   33   44", play("show income\n").out());
    }

    @Test
    void aFirstCityIsOfferedByItsLinks() {
        assertContains(
                "A first house costs 10. Cheapest links: Essen (0 2 4),",
                play(TO_BUILDING).err());
    }

    @Test
    void citiesThatCannotBePaidForAreNotOffered() {
        // 41, less 10, 10 and 12, leaves 9.
        String screens = play(TO_BUILDING + "build essen, duis\nbuild düss\n").err();

        assertContains("Cheapest: Düsseldorf 12, Dortmund 14, Münster 16\n", screens);
        assertContains("Too dear: Köln 14, Dortmund 14, Münster 16, Aachen 19\nThe only command is done", screens);
    }

    @Test
    void aRefusedListNamesTheItemThatFailed() {
        // Of 41, Essen takes 10, Duisburg 10 and Düsseldorf 12.
        String err =
                play(TO_BUILDING + "build essen, duis, düss, münster\n").err().replaceAll("\n +", " ");

        assertContains("Münster (after Essen, Duisburg, Düsseldorf): that costs 16, and Ada has 9 by then", err);
    }

    @Test
    void aStandingBidAnswersEachRaiseThatFarAndIsNeverShown() {
        Run run = play("4\nbid up to 9\n6\n8\n19\nlog\n");

        assertContains("Bo bids 5\nAda bids 6\nBo bids 7\nAda bids 8\nBo bids 9\nAda bids 19\n", run.err());
        assertFalse((run.out() + run.err()).contains("up to 9"));
    }

    @Test
    void anUndoGoesBackPastStandingBidsAndEndsThem() {
        String screens = play("4\nbid up to 9\n6\nundo\n7\n").err();

        assertTrue(screens.matches("(?s).*Ada bids 7\\.\nType bid 8 or more[^\n]*\nBo> .*"), screens);
    }

    @Test
    void aPipeHasNoShortcuts() {
        Run run = Run.typing(
                "4\nauction 4\nbid up to 9\n", "powergrid", "--players", "Ada,Bo", "--autosave", folder.resolve("a"));

        assertContains("\"4\" is not a command", run.err());
        assertContains("expected bid AMOUNT", run.err());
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
