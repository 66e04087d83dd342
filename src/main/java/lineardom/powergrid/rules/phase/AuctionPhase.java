package lineardom.powergrid.rules.phase;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import lineardom.powergrid.rules.Action;
import lineardom.powergrid.rules.GameMap;
import lineardom.powergrid.rules.LeastBid;
import lineardom.powergrid.rules.PlantCard;
import lineardom.powergrid.rules.PlantMarket;
import lineardom.powergrid.rules.Player;
import lineardom.powergrid.rules.Refusal;

/**
 * Phase 2 of a round, in which each player may buy one power plant. The first player who has neither bought nor
 * withdrawn either withdraws for the round, or picks a plant and so starts a {@link Bidding}. In round 1 everybody who
 * can pay must buy.
 */
public final class AuctionPhase implements Phase {
    private final GameMap map;
    /** The players who may still buy a plant in this round, in player order. */
    private final List<Player> eligible;

    private boolean anySold;

    AuctionPhase(GameMap map) {
        this.map = map;
        this.eligible = new ArrayList<>(map.order());
    }

    @Override
    public Player player() {
        return eligible.get(0);
    }

    @Override
    public AuctionPhase copyFor(GameMap copy) {
        AuctionPhase phase = new AuctionPhase(copy);
        phase.eligible.retainAll(copy.twinsOf(eligible, map));
        phase.anySold = anySold;
        return phase;
    }

    @Override
    public Question question() {
        return new Question(
                Question.Kind.AUCTION, map.plantsForSale(), mustBuy() ? 1 : 0, 1, List.of(), this::stanceOf);
    }

    @Override
    public List<Action> candidates() {
        return Stream.concat(map.plantsForSale().stream().<Action>map(LeastBid::opening), Stream.of(Action.PASS))
                .toList();
    }

    /** Whether the player has neither bought nor withdrawn this round. */
    public boolean mayStillBuy(Player player) {
        return eligible.contains(player);
    }

    public boolean mustBuy() {
        return map.round() == 1
                && !map.plantsForSale().isEmpty()
                && LeastBid.of(map.plantsForSale().get(0)) <= player().money();
    }

    @Override
    public Optional<Refusal> refusalOf(Action action) {
        if (action instanceof Action.Pass) {
            return mustBuy() ? Refusal.because("everybody must buy a plant in round 1") : Optional.empty();
        }
        if (!(action instanceof Action.Auction auction)) {
            return Refusal.because("no auction is open; now it is auction PLANT [BID], or pass");
        }
        if (forSale(auction.plant()).isEmpty()) {
            return Refusal.because("plant " + auction.plant() + " is not for sale");
        }
        int least = LeastBid.forPlant(auction.plant());
        if (auction.bid() < least) {
            return Refusal.because("the least bid for a plant is its number, " + least);
        }
        return Refusal.unlessAffordable(auction.bid(), player());
    }

    @Override
    public Optional<Phase> after(Action action) {
        Player opener = player();
        if (!(action instanceof Action.Auction auction)) {
            eligible.remove(opener);
            map.tell(observer -> observer.passed(opener));
            return resume();
        }
        PlantCard plant = forSale(auction.plant()).orElseThrow();
        map.tell(observer -> observer.auctionOpened(opener, plant, auction.bid()));
        List<Player> clockwise = new ArrayList<>(map.seats());
        // The next seat bids first, and the opener, who holds the highest bid, comes last.
        Collections.rotate(clockwise, -1 - clockwise.indexOf(opener));
        clockwise.retainAll(eligible);
        return new Bidding(map, this, plant, auction.bid(), clockwise).continueOrSell();
    }

    Question.Stance stanceOf(Player player) {
        return mayStillBuy(player) ? Question.Stance.MAY_BUY : Question.Stance.DONE;
    }

    Optional<Phase> sell(PlantCard plant, Player buyer, int price) {
        anySold = true;
        eligible.remove(buyer);
        buyer.pay(price);
        buyer.acquire(plant);
        map.tell(observer -> observer.plantWon(buyer, plant, price));
        map.plantMarket().sell(plant, map);
        return buyer.cards().size() > map.limits().ownedPlants()
                ? Optional.of(new Scrapping(map, this, buyer, plant))
                : resume();
    }

    /** Returns to this phase if somebody may still buy. Otherwise it updates the plant market and begins Phase 3. */
    Optional<Phase> resume() {
        if (!eligible.isEmpty()) {
            return Optional.of(this);
        }
        if (!anySold) {
            map.plantMarket().replaceLowest(PlantMarket.Exit.NOBODY_BOUGHT, map);
            map.plantMarket().dropTooSmall(map);
        }
        map.plantMarket().settle(map);
        Steps.beginStep3IfDue(map);
        if (map.round() == 1) {
            OrderPhase.reorder(map);
        }
        return Optional.of(new ResourcePhase(map));
    }

    private Optional<PlantCard> forSale(int number) {
        return PlantCard.numbered(number, map.plantsForSale());
    }
}
