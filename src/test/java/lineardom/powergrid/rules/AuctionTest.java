package lineardom.powergrid.rules;

import static lineardom.Run.assertContains;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import lineardom.powergrid.computer.ComputerPlayer;
import lineardom.powergrid.setup.Scene;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AuctionTest {
    private static final String DECK = "13,20,21,22,23,24,25,26";

    @Test
    void biddingGoesClockwiseBySeatAndAnOutbidOpenerOpensAgain() {
        Scene scene =
                new Scene(RuleSet.PUBLISHED, 3, DECK).later(1).owns("Bo", 30).owns("Ada", 29);
        scene.play("Bo: auction 4 6; Cy: bid 7; Ada: pass; Bo: bid 9; Cy: bid 12; Bo: pass; Bo: pass; Ada: auction 3");
        assertEquals(
                List.of(997, 1000, 988),
                scene.map().seats().stream().map(Player::money).toList());
        assertEquals("5 6 7 8 9 10 13 20", scene.offer());
    }

    @Test
    void whatTheRulesForbidIsRefusedWithItsReason() {
        Scene scene = new Scene(RuleSet.HOUSE, 2, DECK);
        assertContains("must buy a plant in round 1", scene.refusalOf("pass"));
        assertContains("plant 7 is not for sale", scene.refusalOf("auction 7"));
        assertContains("least bid", scene.refusalOf("auction 5 4"));
        assertContains("costs 51, and Ada has 50", scene.refusalOf("auction 5 51"));
        assertContains("more than 5", scene.play("auction 5").refusalOf("bid 5"));
        assertContains("being auctioned", scene.refusalOf("buy coal"));
    }

    @Test
    void round1IsReorderedEvenWhenItsLastAuctionEndsInAPass() {
        Scene scene = new Scene(RuleSet.HOUSE, 3, DECK);
        scene.player("Cy").pay(48);
        scene.play("Ada: auction 3; pass; pass; Bo: auction 6; pass; Cy: pass");
        assertEquals(
                List.of("Bo", "Ada", "Cy"),
                scene.map().order().stream().map(Player::name).toList());
        scene.play("Cy: done; Ada: done; Bo: done");
    }

    @Test
    void ifNobodyBuysTheLowestPlantIsReplaced() {
        assertEquals(
                "4 5 6 7 8 9 10 13",
                new Scene(RuleSet.HOUSE, 2, DECK).later(1).play("pass; pass").offer());
    }

    @Test
    void aDiscardRefillsTheMarketOnceAndNeverTakesTheNewPlant() {
        Scene scene = new Scene(RuleSet.HOUSE, 2, DECK)
                .later(1)
                .owns("Ada", 30, 31, 32)
                .play("auction 3; pass");
        assertContains("just bought", scene.refusalOf("discard 3"));
        assertContains("now it is discard", scene.refusalOf("pass"));
        assertEquals("4 5 6 7 8 9 10 13", scene.play("discard 31; Bo: pass").offer());
    }

    @Test
    void twoPlayersOwnFourPlantsUnderThePublishedRules() {
        new Scene(RuleSet.PUBLISHED, 2, DECK).later(1).owns("Ada", 30, 31, 32).play("auction 3; pass; Bo: pass");
    }

    @Test
    void fuelWithNowhereToGoAfterAHybridIsScrappedReturnsToTheSupply() {
        Scene scene = new Scene(RuleSet.HOUSE, 2, DECK)
                .later(1)
                .owns("Ada", 12, 18, 27)
                .holds("Ada", 3, 1);
        scene.play("auction 3; pass; discard 12");
        assertEquals(new Tokens(0, 1, 0, 0), scene.player("Ada").fuel());
        assertEquals(new Tokens(3, 6, 18, 10), scene.map().market().supply());
    }

    @ParameterizedTest
    @CsvSource({"coal, 2, 0", "oil, 0, 2"})
    void whenCoalAndOilCompeteForAHybridThePlayerChooses(String kept, int coal, int oil) {
        Scene scene = new Scene(RuleSet.HOUSE, 2, DECK)
                .later(1)
                .owns("Ada", 12, 18, 29)
                .holds("Ada", 3, 3);
        assertContains(
                "keep coal, or keep oil",
                scene.play("auction 6; pass; discard 12").refusalOf("keep garbage"));
        assertEquals(
                new Tokens(coal, oil, 0, 0),
                scene.play("keep " + kept).player("Ada").fuel());
    }

    @Test
    void theComputerNeverScrapsThePlantThatItHasJustBoughtEvenIfItIsTheWeakest() {
        Scene scene = new Scene(RuleSet.HOUSE, 2, DECK)
                .later(1)
                .owns("Ada", 27, 44, 50)
                .play("auction 3; pass");
        assertEquals(new Action.Discard(27), ComputerPlayer.choose(scene.referee()));
    }
}
