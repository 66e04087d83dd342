package lineardom.powergrid.rules;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import lineardom.Run;
import lineardom.console.Palette;
import lineardom.powergrid.computer.ComputerPlayer;
import lineardom.powergrid.rules.phase.BuildingPhase;
import lineardom.powergrid.rules.phase.BureaucracyPhase;
import lineardom.powergrid.setup.Scene;
import lineardom.powergrid.view.Prompts;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StepsTest {
    private static final String LONG_DECK = "13,20,21,22,23,24,25,26,27,28";

    @Test
    void step2BeginsAfterBuildingAndItsResupplyIsUsedThatRound() {
        Scene scene = new Scene(RuleSet.PUBLISHED, 3, LONG_DECK)
                .later(1)
                .houses("Ada", 7)
                .passUntil(BuildingPhase.class);
        assertEquals("8 9 10 13 20 21 22 23", scene.offer());
        assertEquals(1, scene.play("done; done").map().step());
        assertEquals(2, scene.play("done").map().step());
        assertEquals("9 10 13 20 21 22 23 24", scene.offer());
        assertEquals("9 10 13 20 21 22 23 25", scene.passRound().offer());
        assertEquals(new Tokens(24, 21, 8, 3), scene.map().market().stock());
    }

    @ParameterizedTest
    @CsvSource({"HOUSE, 2", "PUBLISHED, 1"})
    void sevenCitiesBeginStep2ForTwoPlayersOnlyUnderTheHouseRules(RuleSet rules, int step) {
        assertEquals(
                step,
                new Scene(rules, 2, LONG_DECK)
                        .later(1)
                        .houses("Ada", 7)
                        .passRound()
                        .map()
                        .step());
    }

    @Test
    void theCardDrawnInAnAuctionWaitsForTheEndOfThePhase() {
        Scene scene = new Scene(RuleSet.PUBLISHED, 2, "13,20,step3").later(2).passRound();
        assertEquals("4 5 6 7 8 9 10 20", scene.offer());
        scene.play("auction 5; pass");
        assertEquals(
                List.of(2, 4),
                List.of(scene.map().step(), scene.map().plantsForSale().size()));
        assertEquals("7 8 9 10 13 20", scene.play("auction 6").offer());
        assertEquals(3, scene.map().step());
    }

    @Test
    void theCardDrawnWhileBuildingGoesAtOnceButOpensNoSpaceUntilPhase5() {
        Scene scene = new Scene(RuleSet.PUBLISHED, 2, "13,step3")
                .later(1)
                .houses("Ada", "Essen", "Münster", "Kassel")
                .houses("Bo", "Kiel");
        scene.passUntil(BuildingPhase.class).play("done; Ada: build Duisburg");
        assertEquals("6 7 8 9 10 13", scene.offer());
        Run.assertContains("full", scene.refusalOf("build Kiel"));
        assertEquals(3, scene.play("done").map().step());
        assertEquals("7 8 9 10 13", scene.passRound().offer());
        assertEquals(new Tokens(24, 22, 9, 3), scene.map().market().stock());
    }

    @Test
    void theCardDrawnInPhase5LeavesThatRoundsResupplyAlone() {
        Scene scene = new Scene(RuleSet.HOUSE, 2, "13,step3").later(2).passRound();
        assertEquals("5 6 7 8 9 10", scene.offer());
        assertEquals(new Tokens(24, 20, 8, 3), scene.map().market().stock());
        assertEquals(
                List.of(3, 6),
                List.of(scene.map().step(), scene.map().plantsForSale().size()));
        assertEquals("5 6 7 8 9 13", scene.play("auction 10; pass").offer());
    }

    @Test
    void theCardDrawnAsStep2sOwnReplacementBeginsStep3() {
        Scene scene = new Scene(RuleSet.PUBLISHED, 3, "13,20,21,22,23,step3")
                .later(1)
                .houses("Ada", 7)
                .passUntil(BureaucracyPhase.class);
        assertEquals("10 13 20 21 22 23", scene.offer());
        assertEquals(3, scene.map().step());
    }

    @Test
    void anEmptyPlantMarketIsStillAskedAboutAndTwoIdleRoundsEndTheGame() {
        Scene scene = new Scene(RuleSet.HOUSE, 2, "step3")
                .later(1)
                .passRound()
                .passRound()
                .passRound();
        assertEquals("10", scene.offer());
        scene.passUntil(BuildingPhase.class).play("build Kiel").passRound();
        Run.assertContains("No plant is for sale", Prompts.of(scene.referee(), Palette.PLAIN));
        assertEquals(Action.PASS, ComputerPlayer.choose(scene.referee()));
        assertFalse(scene.passRound().referee().isOver());
        assertTrue(scene.passRound().referee().isOver());
    }
}
