package lineardom.powergrid.computer.expert;

import java.util.Arrays;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import lineardom.powergrid.rules.Action;
import lineardom.powergrid.rules.LeastBid;
import lineardom.powergrid.rules.PlantCard;
import lineardom.powergrid.rules.phase.Question;
import lineardom.powergrid.rules.phase.Referee;
import lineardom.search.Hashing;

/**
 * Makes one decision for Power Grid's computer: a whole turn, or the most to bid. A {@link Plan} is one way to take the
 * turn, and a neural network estimates the <i>share</i> that it gives the player, which is mostly the chance to win.
 * The network misjudges close choices, so its best plans are tested by Monte Carlo playouts. Each playout meets one
 * <i>deal</i>, which is a random order of the unseen plant cards.
 */
final class Search {
    /** The network values this many plants at an auction. The purchases and routes that it values grow with it. */
    private static final int BREADTH = 6;

    /**
     * The search is a form of successive halving. These are the most plans that enter each of its stages, and each
     * stage doubles the deals.
     */
    private static final int[] PLANS_BY_STAGE = {8, 5, 3, 2};

    /** A plan stays in the search while it is within this many standard errors of the best one. */
    private static final double STANDARD_ERRORS = 1.5;

    /** A gain in share that is too small to spend more playouts on. */
    private static final double NEGLIGIBLE = 0.003;

    /** In the search for an auction's limit, the first step is the price divided by this. */
    private static final int FIRST_STEP_DIVISOR = 5;

    private static final int PRICES_TRIED = 5;

    /** A playout takes longer on a map with more cities than this, so fewer are made there. */
    private static final int USUAL_CITIES = 35;

    private final Referee game;
    private final ValueNetwork network;
    private final AfterState now;
    private final int seat;

    /** The deals that a plan meets in the first stage. With 0, there are no playouts. */
    private final int deals;

    Search(Referee game, ValueNetwork network, int deals) {
        this.game = game;
        this.network = network;
        this.now = AfterState.of(game, new CityOccupancy(game.map()));
        this.seat = seatInTurn(game);
        int cities = Math.max(USUAL_CITIES, game.map().cities().size());
        this.deals = deals == 0 ? 0 : Math.max(1, deals * USUAL_CITIES / cities);
    }

    /** The seed comes from what all the players can see, so that the same position always gets the same choice. */
    long seed() {
        return Hashing.mix(Hashing.mix(Arrays.deepHashCode(Features.of(now))) + seat);
    }

    double share() {
        return new Evaluator(network, now.seats()).sharesOf(now)[seat];
    }

    /** Returns the seats that have not passed in the open auction. */
    List<Integer> stillBidding() {
        Question question = game.phase().question();
        Set<Question.Stance> bidding = EnumSet.of(Question.Stance.STILL_IN, Question.Stance.LEADS);
        return IntStream.range(0, now.seats())
                .filter(each -> bidding.contains(
                        question.stances().apply(game.map().seats().get(each))))
                .boxed()
                .toList();
    }

    List<Action> bestTurn() {
        return CertainWin.of(seat, now).orElseGet(() -> bestPlan().actions());
    }

    /**
     * Estimates the highest price at which playouts favour having the plant over losing it to the keenest rival
     * who is still bidding. Playouts include the later auctions, so the limit allows for what other plants will cost.
     * The search gallops: from the network's limit the steps double until they pass that price, and then they halve.
     */
    int limitFor(PlantCard plant) {
        AuctionModel model = new AuctionModel(now, plant, new Evaluator(network, now.seats()));
        int limit = model.limitOf(seat);
        // The auction is already open, so the least that the seat could pay is one raise.
        int least = LeastBid.of(plant) + 1;
        int most = model.mostFor(seat);
        int rival = model.suits(seat)
                ? model.rivalOf(seat, stillBidding()::contains).orElse(seat)
                : seat;
        boolean isUncontested = rival == seat;
        if (isUncontested || deals == 0 || Math.min(most, now.assetsOf(rival).money()) < least) {
            return limit;
        }
        Referee before = game.beforeTheAuction();
        Playout playout = new Playout(before, now.occupancy(), network, seat, seed());
        int price = Math.max(least, Math.min(most, limit));
        int step = Math.max(2, price / FIRST_STEP_DIVISOR);
        int worthIt = least - 1;
        int tooDear = most + 1;
        int closeEnough = 1 + step / 2;
        // One price is always tried, since even a narrow range leaves open whether to bid at all.
        for (int tried = 0; tried == 0 || tried < PRICES_TRIED && tooDear - worthIt > closeEnough; tried++) {
            Plan won = model.script(seatInTurn(before), seat, price);
            Plan lost = model.script(
                    seatInTurn(before),
                    rival,
                    Math.min(price, now.assetsOf(rival).money()));
            if (isBetter(won, lost, playout)) {
                worthIt = price;
                price = Math.min(price + (step << tried), (price + tooDear) / 2);
            } else {
                tooDear = price;
                price = Math.max(price - (step << tried), (worthIt + price) / 2);
            }
        }
        // The price that would be tried next lies between the two bounds, and so is the best estimate.
        return price;
    }

    /** Compares two outcomes of an auction, and doubles the deals once if the first ones leave the answer in doubt. */
    private boolean isBetter(Plan plan, Plan other, Playout playout) {
        Playout.Lead lead = playout.lead(plan, other, deals);
        boolean isInDoubt = lead.error() - Math.abs(lead.mean()) > NEGLIGIBLE;
        return (isInDoubt ? playout.lead(plan, other, 2 * deals) : lead).mean() > 0;
    }

    private Plan bestPlan() {
        List<Plan> plans = PlanGenerator.in(game, now.occupancy(), network, BREADTH);
        Playout playout = new Playout(game, now.occupancy(), network, seat, seed());
        for (int stage = 0; stage < PLANS_BY_STAGE.length && deals > 0 && plans.size() > 1; stage++) {
            List<Plan> entrants = plans.subList(0, Math.min(PLANS_BY_STAGE[stage], plans.size()));
            plans = survivors(entrants, playout, deals << stage);
        }
        return plans.get(0);
    }

    /** Returns the best plan, followed by those that might still prove better, the likeliest first. */
    private static List<Plan> survivors(List<Plan> plans, Playout playout, int deals) {
        List<Plan> ranked = plans.stream()
                .sorted(Comparator.comparingDouble(
                        plan -> -playout.lead(plan, plans.get(0), deals).mean()))
                .toList();
        Plan best = ranked.get(0);
        return ranked.stream()
                .filter(plan -> plan == best || mightGain(playout.lead(plan, best, deals)))
                .toList();
    }

    private static boolean mightGain(Playout.Lead lead) {
        return lead.mean() + STANDARD_ERRORS * lead.error() > NEGLIGIBLE;
    }

    private static int seatInTurn(Referee game) {
        return game.map().seats().indexOf(game.phase().player());
    }
}
