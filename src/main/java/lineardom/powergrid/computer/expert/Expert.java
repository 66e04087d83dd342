package lineardom.powergrid.computer.expert;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import lineardom.powergrid.rules.Action;
import lineardom.powergrid.rules.PlantCard;
import lineardom.powergrid.rules.phase.Bidding;
import lineardom.powergrid.rules.phase.Referee;

/**
 * Takes the turn that the {@link Judge} likes best among the sensible {@link Plans}, unless playouts show another to be
 * better. Its choice follows from what anybody at the table can see. One serves one game, on one thread.
 */
public final class Expert {
    /** Asked for only when needed, since most games have no expert. */
    private final Supplier<Judge> judge;

    private final int deals;

    /** By position, which a bid does not change, so an auction costs one search. */
    private final Map<Long, Integer> limits = new HashMap<>();

    /** Each plan that is tried is played out so many times; perhaps none. */
    public Expert(int deals) {
        this(Judge::trained, deals);
    }

    Expert(Supplier<Judge> judge, int deals) {
        this.judge = judge;
        this.deals = deals;
    }

    /** A whole turn at buying or building is one action. The game must not be over. */
    public Action choose(Referee game) {
        if (game.phase() instanceof Bidding bidding) {
            return bidding.bid() < limitIn(game) ? new Action.Bid(bidding.bid() + 1) : Action.PASS;
        }
        return Plans.routine(game).orElseGet(() -> {
            List<Action> turn = new Search(game, judge.get(), deals).bestTurn();
            return turn.get(0) instanceof Action.Auction auction
                    ? new Action.Auction(auction.plant(), auction.plant())
                    : Action.Several.of(turn);
        });
    }

    /** The judge's share for the player in turn, which is mostly that player's chance to win. */
    public double shareIn(Referee game) {
        return new Search(game, judge.get(), deals).share();
    }

    /** The most that the player in turn should bid in the auction that is open. */
    public int limitIn(Referee game) {
        Search search = new Search(game, judge.get(), deals);
        PlantCard plant = game.phase().question().plants().get(0);
        return limits.computeIfAbsent(search.seed() + plant.number(), key -> search.limitFor(plant));
    }
}
