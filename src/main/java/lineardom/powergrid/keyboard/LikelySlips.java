package lineardom.powergrid.keyboard;

import java.util.Optional;
import lineardom.powergrid.rules.Action;
import lineardom.powergrid.rules.Fuel;
import lineardom.powergrid.rules.FuelledCapacity;
import lineardom.powergrid.rules.LeastBid;
import lineardom.powergrid.rules.PlantCard;
import lineardom.powergrid.rules.Player;
import lineardom.powergrid.rules.phase.Question;
import lineardom.powergrid.rules.phase.Referee;
import lineardom.powergrid.view.DecisionText;
import lineardom.powergrid.view.Text;

/** Spots a legal action that is probably a mistake, such as 200 typed for 20, so that the player is asked first. */
final class LikelySlips {
    /** A bid is queried as a likely typing error if it is this much over the least bid, and also at least double it. */
    private static final int FAR_OVER = 20;

    private LikelySlips() {}

    /** Returns the question to ask before the action is played, or empty if the action looks intended or is illegal. */
    static Optional<String> questionAbout(Action action, Referee game) {
        Question decision = game.phase().question();
        if (game.refusalOf(action).isPresent()) {
            return Optional.empty();
        }
        if (action instanceof Action.Auction auction) {
            return questionAboutBid(auction.bid(), LeastBid.forPlant(auction.plant()));
        }
        if (action instanceof Action.Bid bid) {
            return questionAboutBid(bid.amount(), decision.least());
        }
        boolean endsTheTurn = action instanceof Action.Pass;
        if (endsTheTurn && decision.kind() == Question.Kind.BUY && lacksAllFuel(game)) {
            return Optional.of("None of your plants that burn fuel has enough to run. End your turn anyway?");
        }
        int unpowered = decision.most() - decision.least();
        return endsTheTurn && decision.kind() == Question.Kind.POWER && unpowered > 0
                ? Optional.of("auto would power " + Text.cities(unpowered) + " more. End your turn anyway?")
                : Optional.empty();
    }

    /** Whether the player could buy fuel, needs some to power their cities, and has too little to run any plant. */
    private static boolean lacksAllFuel(Referee game) {
        Player player = game.phase().player();
        int withoutFuel = player.cards().stream()
                .filter(plant -> plant.fuel() == Fuel.NONE)
                .mapToInt(PlantCard::powers)
                .sum();
        return FuelledCapacity.of(player, game.map().market()) == withoutFuel
                && withoutFuel < Math.max(1, player.cities())
                && !DecisionText.isOnlyToPass(game);
    }

    private static Optional<String> questionAboutBid(int bid, int least) {
        return Optional.of("The least bid is " + least + ". Bid " + bid + "?")
                .filter(question -> bid >= least + FAR_OVER && bid >= 2 * least);
    }
}
