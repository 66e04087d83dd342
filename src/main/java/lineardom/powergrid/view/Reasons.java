package lineardom.powergrid.view;

import lineardom.powergrid.rules.Action;
import lineardom.powergrid.rules.GameMap;
import lineardom.powergrid.rules.PlantCard;
import lineardom.powergrid.rules.Player;
import lineardom.powergrid.rules.Powering;
import lineardom.powergrid.rules.RuleSet;
import lineardom.powergrid.rules.phase.Question;
import lineardom.powergrid.rules.phase.Referee;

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
        String keeps = "keeps " + player.money() + " Elektro";
        Question question = game.phase().question();
        return switch (question.kind()) {
            case AUCTION, BID ->
                action instanceof Action.Pass
                        ? keeps
                        : Text.workOf(
                                action instanceof Action.Auction auction
                                        ? PlantCard.numbered(auction.plant(), question.plants())
                                                .orElseThrow()
                                        : question.plants().get(0));
            case DISCARD ->
                "the rest power "
                        + (player.capacity()
                                - player.card(((Action.Discard) action).plant())
                                        .orElseThrow()
                                        .powers());
            case KEEP -> "leaves " + then.fuel();
            case BUY, BUILD ->
                action instanceof Action.Pass
                        ? keeps
                        : "costs " + (player.money() - then.money()) + "; then " + Text.cities(then.cities())
                                + ", fuel for " + fuelled;
            case POWER -> "earns up to " + RuleSet.income(question.most());
        };
    }
}
