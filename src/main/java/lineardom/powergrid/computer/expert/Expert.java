package lineardom.powergrid.computer.expert;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import lineardom.powergrid.rules.Action;
import lineardom.powergrid.rules.LeastBid;
import lineardom.powergrid.rules.PlantCard;
import lineardom.powergrid.rules.phase.Bidding;
import lineardom.powergrid.rules.phase.Referee;

/**
 * Takes the turn that the {@link ValueNetwork} likes best among the sensible {@link PlanGenerator}, unless playouts
 * show another to be better. Its choice follows from what anybody at the table can see. One serves one game, on one
 * thread.
 */
public final class Expert {
    /** The network is read only when it is needed, since most games have no expert. */
    private final Supplier<ValueNetwork> network;

    private final int deals;

    /** Auction limits are remembered by position, which a bid does not change, so an auction costs one search. */
    private final Map<Long, Integer> limits = new HashMap<>();

    /** Each plan that is tried is played out {@code deals} times. With 0, the network's first choice is taken. */
    public Expert(int deals) {
        this(ValueNetwork::trained, deals);
    }

    Expert(Supplier<ValueNetwork> network, int deals) {
        this.network = network;
        this.deals = deals;
    }

    /** A whole turn at buying or building is one action. The game must not be over. */
    public Action choose(Referee game) {
        if (game.phase() instanceof Bidding bidding) {
            return bidding.bid() < limitIn(game) ? new Action.Bid(bidding.bid() + 1) : Action.PASS;
        }
        return PlanGenerator.routine(game).orElseGet(() -> {
            List<Action> turn = new Search(game, network.get(), deals).bestTurn();
            return turn.get(0) instanceof Action.Auction auction
                    ? new Action.Auction(auction.plant(), LeastBid.forPlant(auction.plant()))
                    : Action.Several.of(turn);
        });
    }

    /** Returns the network's share for the player in turn, which is mostly that player's chance to win. */
    public double shareIn(Referee game) {
        return new Search(game, network.get(), deals).share();
    }

    /** The most that the player in turn should bid in the auction that is open. */
    public int limitIn(Referee game) {
        Search search = new Search(game, network.get(), deals);
        PlantCard plant = game.phase().question().plants().get(0);
        return limits.computeIfAbsent(search.seed() + plant.number(), key -> search.limitFor(plant));
    }
}
