package lineardom.powergrid.rules.phase;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import lineardom.powergrid.rules.Action;
import lineardom.powergrid.rules.GameMap;
import lineardom.powergrid.rules.PlantCard;
import lineardom.powergrid.rules.Player;
import lineardom.powergrid.rules.Refusal;

/**
 * The auction of one power plant. The players raise or pass in turn, clockwise by seat. A player who passes is out of
 * this auction, and the last one left buys the plant at their bid.
 */
public final class Bidding implements Phase {
    private final GameMap map;
    private final AuctionPhase auctions;
    private final PlantCard plant;
    /** The players still in the auction. The one in turn is first, and the highest bidder is last. */
    private final Deque<Player> bidders;

    private int bid;

    Bidding(GameMap map, AuctionPhase auctions, PlantCard plant, int bid, List<Player> bidders) {
        this.map = map;
        this.auctions = auctions;
        this.plant = plant;
        this.bid = bid;
        this.bidders = new ArrayDeque<>(bidders);
    }

    @Override
    public Player player() {
        return bidders.getFirst();
    }

    @Override
    public Phase copyFor(GameMap copy) {
        return new Bidding(copy, auctions.copyFor(copy), plant, bid, copy.twinsOf(bidders, map));
    }

    @Override
    public Question question() {
        return new Question(Question.Kind.BID, List.of(plant), bid + 1, player().money(), List.of(), this::stanceOf);
    }

    @Override
    public List<Action> candidates() {
        return List.of(new Action.Bid(bid + 1), Action.PASS);
    }

    public Player leader() {
        return bidders.getLast();
    }

    public boolean isStillIn(Player player) {
        return bidders.contains(player);
    }

    public AuctionPhase auctions() {
        return auctions;
    }

    public PlantCard plant() {
        return plant;
    }

    public int bid() {
        return bid;
    }

    @Override
    public Optional<Refusal> refusalOf(Action action) {
        if (action instanceof Action.Bid raise) {
            return raise.amount() <= bid
                    ? Refusal.because("a bid must be more than " + bid)
                    : Refusal.unlessAffordable(raise.amount(), player());
        }
        return action instanceof Action.Pass
                ? Optional.empty()
                : Refusal.because("plant " + plant.number() + " is being auctioned; now it is bid AMOUNT, or pass");
    }

    @Override
    public Optional<Phase> after(Action action) {
        Player bidder = bidders.removeFirst();
        if (action instanceof Action.Bid raise) {
            bid = raise.amount();
            bidders.addLast(bidder);
            map.tell(observer -> observer.bidRaised(bidder, bid));
        } else {
            map.tell(observer -> observer.passed(bidder));
        }
        return continueOrSell();
    }

    Optional<Phase> continueOrSell() {
        return bidders.size() > 1 ? Optional.of(this) : auctions.sell(plant, leader(), bid);
    }

    private Question.Stance stanceOf(Player player) {
        if (isStillIn(player)) {
            return player == leader() ? Question.Stance.LEADS : Question.Stance.STILL_IN;
        }
        return auctions.mayStillBuy(player) ? Question.Stance.PASSED : Question.Stance.DONE;
    }
}
