package lineardom.powergrid.computer.expert;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import lineardom.powergrid.MadeUpSetup;
import lineardom.powergrid.computer.ComputerPlayer;
import lineardom.powergrid.rules.Action;
import lineardom.powergrid.rules.GameMap;
import lineardom.powergrid.rules.Progression;
import lineardom.powergrid.rules.RuleSet;
import lineardom.powergrid.rules.phase.BuildingPhase;
import lineardom.powergrid.rules.phase.Referee;
import lineardom.powergrid.setup.Scene;
import org.junit.jupiter.api.Test;

/** The arithmetic that the network is given and that rules out plans, and the shortcut by which the network is run. */
class ForecastsTest {
    private static final String DECK = "13,20,21,22,23,24,25,26,27,28,29,30,31,32,33,34,35";
    private static final int BO = 1;

    @Test
    void underTheHouseRulesTheFirstBuilderWinsByEndingTheGameBeforeTheOtherCanBuild() {
        EndForecast ending = raceToBuild(RuleSet.HOUSE).ending(BO);

        // Bo powers 15 of 17 cities. Ada has plants for 18, but is left with her 14 cities.
        assertEquals(1, ending.poweredLead());
        assertTrue(ending.wins());
    }

    @Test
    void underThePublishedRulesTheOtherStillBuildsAndSoWins() {
        EndForecast ending = raceToBuild(RuleSet.PUBLISHED).ending(BO);

        assertTrue(ending.isAffordable());
        assertEquals(15 - 18, ending.poweredLead());
        assertFalse(ending.wins());
    }

    @Test
    void aBudgetBuysNoMoreHousesThanThePlantsCanPower() {
        int[] houseCosts = {0, 12, 27, 45};

        assertEquals(new FinalScore(7, 73), FinalScore.afterBuilding(5, 7, 100, houseCosts));
        assertEquals(new FinalScore(6, 14), FinalScore.afterBuilding(5, 9, 26, houseCosts));
        assertEquals(new FinalScore(4, 100), FinalScore.afterBuilding(5, 4, 100, houseCosts));
    }

    @Test
    void updatingTheFirstLayerByDifferencesGivesTheValuesOfAWholeForwardPass() {
        ValueNetwork network = ValueNetwork.trained();
        Referee game = new Referee(MadeUpSetup.mixed(1).newGame(RuleSet.PUBLISHED, 4, 1));
        CityOccupancy occupancy = new CityOccupancy(game.map());
        Evaluator evaluator = new Evaluator(network, 4);

        while (game.map().round() < 5 && !game.isOver()) {
            AfterState state = AfterState.of(game, occupancy);
            double[] whole = ValueNetwork.softmax(Arrays.stream(Features.of(state))
                    .mapToDouble(row -> network.layersOf(row)[3][0])
                    .toArray());
            assertArrayEquals(whole, evaluator.sharesOf(state), 1e-3);
            assertEquals(Optional.empty(), game.play(ComputerPlayer.choose(game)));
        }
    }

    @Test
    void whenThePlantsHaveRunOutOnlyTheLeaderConsidersLettingTheGameStall() {
        Scene scene = new Scene(RuleSet.HOUSE, 2, "13,step3")
                .later(1)
                .houses("Ada", 2)
                .houses("Bo", 1);
        scene.owns("Ada", 50).owns("Bo", 18);
        GameMap map = scene.map();
        while (!map.plantMarket().offer().isEmpty()) {
            map.advance(new Progression(map.round(), map.step(), 0));
            scene.passRound();
        }
        map.advance(new Progression(map.round(), 3, 1));

        assertFalse(
                considersBuildingNothing(scene.passUntil(BuildingPhase.class).referee()));
        assertTrue(considersBuildingNothing(scene.play("Bo: done").referee()));
    }

    private static boolean considersBuildingNothing(Referee game) {
        return PlanGenerator.in(game, new CityOccupancy(game.map()), ValueNetwork.trained(), 2).stream()
                .anyMatch(plan -> plan.actions().equals(List.of(Action.PASS)));
    }

    /** Three play in Step 3. Each of Ada and Bo has 14 cities and money enough, and Bo builds before Ada. */
    private static Forecasts raceToBuild(RuleSet rules) {
        Scene scene = new Scene(rules, 3, DECK).later(3).houses("Ada", 14).houses("Bo", 14);
        scene.owns("Ada", 50, 44, 36).holds("Ada", 3, 0);
        scene.owns("Bo", 20, 25, 26).holds("Bo", 5, 2);
        Referee game = scene.passUntil(BuildingPhase.class).play("Cy: done").referee();
        return new Forecasts(AfterState.of(game, new CityOccupancy(game.map())));
    }
}
