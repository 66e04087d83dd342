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
 * The player behind {@code hard} and {@code expert}. Among the plans from {@link PlanGenerator} it takes the one that
 * the {@link ValueNetwork} likes best, unless playouts show another to be better. It uses only what anybody at the
 * table can see. An instance serves one game, on one thread.
 */
public final class Expert {
    /** The network is read only when it is needed, since most games have no expert. */
    private final Supplier<ValueNetwork> network;

    private final int deals;

    /** A bidder's limit is remembered until somebody passes, so that each raise does not cost a search. */
    private final Map<Auction, Integer> limits = new HashMap<>();

    private record Auction(long position, int plant, List<Integer> bidders) {}

    /**
     * The best plans are played out {@code deals} times (fewer on a large map), and close ones several times as often.
     * With 0, the network's first choice is taken.
     */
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
        return limits.computeIfAbsent(
                new Auction(search.seed(), plant.number(), search.stillBidding()), key -> search.limitFor(plant));
    }
}
