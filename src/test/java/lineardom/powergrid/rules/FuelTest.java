package lineardom.powergrid.rules;

import static lineardom.Run.assertContains;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import lineardom.powergrid.rules.phase.BureaucracyPhase;
import lineardom.powergrid.rules.phase.ResourcePhase;
import lineardom.powergrid.setup.Scene;
import org.junit.jupiter.api.Test;

class FuelTest {
    @Test
    void tokensAreCountedAndComparedResourceByResource() {
        Random random = new Random(11);
        for (int i = 0; i < 1000; i++) {
            int[] a = random.ints(4, 0, i % 2 == 0 ? 3 : 501).toArray();
            int[] b = random.ints(4, 0, i % 2 == 0 ? 3 : 501).toArray();
            Tokens one = new Tokens(a[0], a[1], a[2], a[3]);
            Tokens other = new Tokens(b[0], b[1], b[2], b[3]);
            assertEquals(Arrays.stream(a).sum(), one.total());
            assertEquals(IntStream.range(0, 4).allMatch(at -> a[at] >= b[at]), one.covers(other));
            for (Resource resource : Resource.ALL) {
                int at = resource.ordinal();
                assertEquals(Math.max(0, a[at] - b[at]), one.beyond(other).of(resource));
                assertEquals(Math.min(a[at], b[at]), one.atMost(other).of(resource));
            }
        }
    }

    @Test
    void aHybridStoresTwiceWhatItBurnsInAllAndAPurchaseIsAllOrNothing() {
        Scene scene = scene(RuleSet.HOUSE)
                .owns("Ada", 5, 39)
                .passUntil(ResourcePhase.class)
                .play("done; buy coal 3");
        assertContains("room for 1 more oil", scene.refusalOf("buy oil 2"));
        assertContains("room for no more garbage", scene.refusalOf("buy garbage"));
        scene.play("buy oil; buy 2 uranium");
        assertEquals(1000 - 3 - 3 - 14 - 16, scene.player("Ada").money());
        assertEquals(new Tokens(3, 1, 0, 0), scene.player("Ada").plants().get(0).held());
    }

    @Test
    void theResupplyOfTheRuleBooksExampleIsShortOfCoal() {
        Market market = new Scene(RuleSet.PUBLISHED, 5, "13").map().market();
        market.sell(new Tokens(10, 2, 1, 0));
        market.takeBack(new Tokens(4, 0, 0, 0));
        market.resupply(1);
        assertEquals(
                List.of(3, 2, 6, 10),
                Resource.ALL.stream().map(resource -> market.cost(resource, 1)).toList());
    }

    @Test
    void aHybridFullOfCoalCannotBurnOilThatIsHeldElsewhere() {
        Scene scene =
                scene(RuleSet.PUBLISHED).owns("Ada", 12, 16).holds("Ada", 4, 4).passUntil(BureaucracyPhase.class);
        assertContains("must always fit", scene.refusalOf("run 12 oil oil"));
        assertContains("can burn 2 coal", scene.refusalOf("run 12 coal oil"));
        assertContains("already run", scene.play("run 12 coal coal").refusalOf("run 12"));
    }

    @Test
    void burningOneCoalPlantMakesRoomForTheHybridToTakeOil() {
        Scene scene = scene(RuleSet.PUBLISHED)
                .owns("Ada", 12, 15, 16)
                .holds("Ada", 8, 2)
                .passUntil(BureaucracyPhase.class);
        assertContains("can burn 2 coal", scene.refusalOf("run 12 oil oil"));
        assertContains("say which fuel", scene.play("run 15").refusalOf("run 12"));
        assertContains("not enough fuel", scene.play("run 12 oil oil").refusalOf("run 16"));
    }

    @Test
    void incomeIsForTheSmallerOfTheOutputAndTheCities() {
        Scene scene = scene(RuleSet.PUBLISHED)
                .owns("Ada", 50)
                .owns("Bo", 44)
                .houses("Ada", "Essen", "Kassel")
                .houses("Bo", "Kiel");
        scene.passUntil(BureaucracyPhase.class).play("Ada: run 50; done; Bo: done");
        assertEquals(
                List.of(1033, 1010),
                scene.map().seats().stream().map(Player::money).toList());
        assertEquals(150, RuleSet.income(21));
    }

    @Test
    void theHouseRulesPowerMostCitiesWithTheFuelThatIsCheapestToReplace() {
        Scene scene = scene(RuleSet.HOUSE)
                .owns("Ada", 15, 16, 18)
                .holds("Ada", 2, 2)
                .houses("Ada", 5)
                .passRound();
        assertEquals(1064, scene.player("Ada").money());
        assertEquals(new Tokens(0, 2, 0, 0), scene.player("Ada").fuel());
    }

    @Test
    void fuelThatIsSoldOutIsTheDearest() {
        Scene scene =
                scene(RuleSet.HOUSE).owns("Ada", 29, 11).holds("Ada", 1, 1).houses("Ada", 2);
        scene.map().market().sell(new Tokens(23, 16, 0, 0));
        assertEquals(new Tokens(1, 0, 0, 0), scene.passRound().player("Ada").fuel());
    }

    private static Scene scene(RuleSet rules) {
        return new Scene(rules, 2, "13,20,21,22,23,24,25,26").later(1);
    }
}
