package lineardom.powergrid.view;

import lineardom.powergrid.rules.Action;
import lineardom.powergrid.rules.GameMap;
import lineardom.powergrid.rules.PlantCard;
import lineardom.powergrid.rules.Player;
import lineardom.powergrid.rules.Powering;
import lineardom.powergrid.rules.RuleSet;
import lineardom.powergrid.rules.phase.Bidding;
import lineardom.powergrid.rules.phase.BureaucracyPhase;
import lineardom.powergrid.rules.phase.Referee;
import lineardom.powergrid.rules.phase.Scrapping;

/** What an action buys, in a few words, for a hint. */
public final class Reasons {
    private Reasons() {}

    /** The action must be allowed. */
    public static String of(Action action, Referee game) {
        GameMap map = game.map();
        Player player = game.phase().player();
        Referee after = game.copy();
        after.play(action);
        Player then = after.map().twinOf(player, map);
        int fuelled = Powering.cities(then, Integer.MAX_VALUE, map.market());
        if (action instanceof Action.Auction auction) {
            return plant(
                    PlantCard.numbered(auction.plant(), map.plantsForSale()).orElseThrow());
        }
        if (action instanceof Action.Bid && game.phase() instanceof Bidding bidding) {
            return plant(bidding.plant());
        }
        if (game.phase() instanceof Scrapping) {
            return action instanceof Action.Discard discard
                    ? "the rest power "
                            + (player.capacity()
                                    - player.card(discard.plant()).orElseThrow().powers())
                    : "leaves " + then.fuel();
        }
        if (game.phase() instanceof BureaucracyPhase powering) {
            return "earns up to "
                    + RuleSet.income(powering.powered() + powering.bestPlan().cities());
        }
        if (action instanceof Action.Pass) {
            return "keeps " + player.money() + " Elektro";
        }
        return "costs " + (player.money() - then.money()) + "; then " + Text.cities(then.cities()) + ", fuel for "
                + fuelled;
    }

    private static String plant(PlantCard plant) {
        return Text.plant(plant).replaceFirst(".*?: ", "");
    }
}
