package lineardom.powergrid.computer.expert;

import java.util.Arrays;
import java.util.List;
import lineardom.powergrid.rules.Action;
import lineardom.powergrid.rules.LeastBid;
import lineardom.powergrid.rules.PlantCard;
import lineardom.powergrid.rules.phase.Referee;
import lineardom.search.Hashing;

/** Makes one decision: it takes the network's best plans, and tests them by Monte Carlo playouts. */
final class Search {
    private static final int BREADTH = 6;
    private static final int PLANS_TRIED = 4;

    /** In the search for an auction's limit, the first step is this part of the price. */
    private static final int PRICE_PER_STEP = 5;

    private static final int PRICES_TRIED = 5;

    /** A playout takes longer on a map with more cities than this, so fewer are made there. */
    private static final int USUAL_CITIES = 35;

    private final Referee game;
    private final ValueNetwork network;
    private final AfterState now;
    private final int seat;
    private final int deals;

    Search(Referee game, ValueNetwork network, int deals) {
        this.game = game;
        this.network = network;
        this.now = AfterState.of(game, new CityOccupancy(game.map()));
        this.seat = seatInTurn(game);
        this.deals = deals
                * USUAL_CITIES
                / Math.max(USUAL_CITIES, game.map().cities().size());
    }

    /** The seed comes from what is on the table, so that the same position always gets the same choice. */
    long seed() {
        return Hashing.mix(Hashing.mix(Arrays.deepHashCode(Features.of(now))) + seat);
    }

    double share() {
        return network.sharesOf(now)[seat];
    }

    List<Action> bestTurn() {
        return CertainWin.of(seat, now).orElseGet(() -> bestPlan().actions());
    }

    /**
     * Estimates the highest price at which playouts favour having the plant over losing it. They include the auctions
     * that follow, and so what the other plants will cost. From the network's limit the steps double until they pass
     * that price, and then the gap is halved.
     */
    int limitFor(PlantCard plant) {
        AuctionModel model = new AuctionModel(now, plant, network);
        int limit = model.limitOf(seat);
        int least = LeastBid.of(plant) + 1;
        int most = model.mostFor(seat);
        int rival = model.suits(seat) ? model.rivalOf(seat).orElse(seat) : seat;
        if (rival == seat || deals < 2 || Math.min(most, now.of(rival).money()) < least) {
            return limit;
        }
        Referee before = game.beforeTheAuction();
        Playout playout = new Playout(before, now.occupancy(), network, seat, seed(), deals / 2);
        int price = Math.max(least, Math.min(most, limit));
        int step = Math.max(2, price / PRICE_PER_STEP);
        int worthIt = least - 1;
        int tooDear = most + 1;
        int closeEnough = 1 + step / 2;
        for (int tried = 0; tried == 0 || tried < PRICES_TRIED && tooDear - worthIt > closeEnough; tried++) {
            Plan won = model.script(seatInTurn(before), seat, price);
            Plan lost = model.script(
                    seatInTurn(before), rival, Math.min(price, now.of(rival).money()));
            if (playout.lead(won, lost) > 0) {
                worthIt = price;
                price = Math.min(price + (step << tried), (price + tooDear) / 2);
            } else {
                tooDear = price;
                price = Math.max(price - (step << tried), (worthIt + price) / 2);
            }
        }
        return price;
    }

    private Plan bestPlan() {
        List<Plan> plans = PlanGenerator.in(game, now.occupancy(), network, BREADTH);
        Playout playout = new Playout(game, now.occupancy(), network, seat, seed(), deals);
        Plan best = plans.get(0);
        double most = 0;
        for (Plan plan : plans.subList(1, Math.min(PLANS_TRIED, plans.size()))) {
            double lead = playout.lead(plan, plans.get(0));
            best = lead > most ? plan : best;
            most = Math.max(most, lead);
        }
        return best;
    }

    private static int seatInTurn(Referee game) {
        return game.map().seats().indexOf(game.phase().player());
    }
}
