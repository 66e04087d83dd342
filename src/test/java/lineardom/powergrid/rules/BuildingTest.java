package lineardom.powergrid.rules;

import static lineardom.Run.assertContains;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.stream.Stream;
import lineardom.console.Palette;
import lineardom.io.UserError;
import lineardom.powergrid.rules.phase.BuildingPhase;
import lineardom.powergrid.setup.Scene;
import lineardom.powergrid.view.Prompts;
import org.junit.jupiter.api.Test;

class BuildingTest {
    @Test
    void theRuleBooksCostsInStep1() {
        Scene scene = ruhr(RuleSet.PUBLISHED, 1);
        assertEquals(
                List.of(10, 12, 21),
                Stream.of("Duisburg", "Dortmund", "Aachen")
                        .map(city -> scene.costOf("Ada", city))
                        .toList());
        assertContains("Köln is full until Step 2", scene.refusalOf("build koln"));
        assertContains("already has a house", scene.refusalOf("build Muenster"));
    }

    @Test
    void theRuleBooksCostsInStep2() {
        Scene scene = ruhr(RuleSet.PUBLISHED, 2);
        assertEquals(List.of(17, 21), List.of(scene.costOf("Ada", "Düsseldorf"), scene.costOf("Ada", "Köln")));
        assertEquals(
                1000 - 36, scene.play("build DÜSS; build Köln").player("Ada").money());
    }

    @Test
    void theHouseRulesBuildOnlyAlongADirectLink() {
        Scene scene = ruhr(RuleSet.HOUSE, 1);
        assertContains("no direct link", scene.refusalOf("build Aachen"));
        assertEquals(12, scene.costOf("Ada", "Dortmund"));
        assertContains(
                "could be Dortmund, Duisburg or Düsseldorf",
                assertThrows(UserError.class, () -> scene.refusalOf("build d")).getMessage());
    }

    @Test
    void aWalledInPlayerIsToldWhichStepCouldFreeThem() {
        Scene scene = scene(RuleSet.HOUSE, 1)
                .houses("Ada", "Duisburg")
                .houses("Bo", "Essen", "Münster")
                .passUntil(BuildingPhase.class);
        assertContains(
                "walled in: every city linked to yours is full, or yours already.\nStep 2 opens",
                Prompts.of(scene.referee(), Palette.PLAIN));
    }

    @Test
    void aHouseMakesAPlantTooSmallAtOnce() {
        Scene scene = scene(RuleSet.PUBLISHED, 1)
                .houses("Ada", "Essen", "Münster", "Kassel")
                .passUntil(BuildingPhase.class);
        assertEquals("4 5 6 7 8 9 10 13", scene.offer());
        assertEquals(
                "5 6 7 8 9 10 13 20", scene.play("Bo: done; build Duisburg").offer());
    }

    @Test
    void the17thHouseEndsAHouseGameAtOnce() {
        Scene scene = scene(RuleSet.HOUSE, 2)
                .houses("Ada", 16)
                .houses("Bo", 16)
                .owns("Ada", 50)
                .passUntil(BuildingPhase.class);
        scene.play("Bo: build " + scene.map().openTo(scene.player("Bo")).get(0).name());
        assertTrue(scene.referee().isOver());
        assertEquals(List.of(scene.player("Ada")), Standing.winners(scene.map()));
    }

    @Test
    void aPublishedGameEndsAfterTheWholePhaseAndAnExactTieIsShared() {
        Scene scene = new Scene(RuleSet.PUBLISHED, 3, "13")
                .later(2)
                .houses("Ada", 17)
                .houses("Bo", 17)
                .passUntil(BuildingPhase.class);
        assertTrue(scene.play("Cy: done; Bo: done; Ada: done").referee().isOver());
        assertEquals(List.of(scene.player("Ada"), scene.player("Bo")), Standing.winners(scene.map()));
        scene.player("Cy").earn(1);
        assertEquals(List.of(scene.player("Cy")), Standing.winners(scene.map()));
    }

    private static Scene ruhr(RuleSet rules, int step) {
        return scene(rules, step)
                .houses("Ada", "Essen", "Münster")
                .houses("Bo", "Düsseldorf", "Köln")
                .owns("Bo", 50)
                .passUntil(BuildingPhase.class);
    }

    private static Scene scene(RuleSet rules, int step) {
        return new Scene(rules, 2, "13,20,21,22,23,24,25,26,27,28,29,30,31,32,33,34").later(step);
    }
}
