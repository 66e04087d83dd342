package lineardom.powergrid.computer.expert;

import java.util.Arrays;
import java.util.List;
import lineardom.powergrid.rules.Action;
import lineardom.powergrid.rules.PlantCard;
import lineardom.powergrid.rules.phase.Referee;
import lineardom.search.Hashing;

/** One decision: the judge's choice, put to the test of playouts. */
final class Search {
    private static final int BREADTH = 6;
    private static final int PLANS_TRIED = 4;

    /** In the search for an auction's limit, the first step is this part of the price, and each is half the last. */
    private static final int PRICE_PER_STEP = 5;

    private static final int PRICES_TRIED = 3;

    /** A playout takes longer on a larger map than this, so there are fewer. */
    private static final int USUAL_CITIES = 35;

    private final Referee game;
    private final Judge judge;
    private final Prospect now;
    private final int seat;
    private final int deals;

    Search(Referee game, Judge judge, int deals) {
        this.game = game;
        this.judge = judge;
        this.now = Prospect.of(game, new Land(game.map()));
        this.seat = seatInTurn(game);
        this.deals = deals
                * USUAL_CITIES
                / Math.max(USUAL_CITIES, game.map().cities().size());
    }

    /** From what is on the table, so that the same position always gets the same choice. */
    long seed() {
        return Hashing.mix(Hashing.mix(Arrays.deepHashCode(Inputs.of(now))) + seat);
    }

    double share() {
        return judge.sharesOf(now)[seat];
    }

    List<Action> bestTurn() {
        return CertainWin.of(seat, now).orElseGet(() -> bestPlan().actions());
    }

    /** From the judge's limit, up or down in ever smaller steps, as playouts favour having the plant or losing it. */
    int limitFor(PlantCard plant) {
        Sale sale = new Sale(now, plant, judge);
        int limit = sale.limitOf(seat);
        int least = plant.number() + 1;
        int most = sale.mostFor(seat);
        int rival = sale.suits(seat) ? sale.rivalOf(seat).orElse(seat) : seat;
        if (rival == seat || deals < 2 || Math.min(most, now.of(rival).money()) < least) {
            return limit;
        }
        Referee before = game.beforeTheAuction();
        Playout playout = new Playout(before, now.land(), judge, seat, seed(), deals / 2);
        int step = Math.max(2, Math.max(least, limit) / PRICE_PER_STEP);
        for (int tried = 0; tried < PRICES_TRIED && step >> tried > 0; tried++) {
            int price = Math.max(least, limit);
            Plan won = sale.script(seatInTurn(before), seat, price);
            Plan lost = sale.script(
                    seatInTurn(before), rival, Math.min(price, now.of(rival).money()));
            limit = Math.min(most, playout.lead(won, lost) > 0 ? price + (step >> tried) : price - (step >> tried));
        }
        return limit;
    }

    private Plan bestPlan() {
        List<Plan> plans = Plans.in(game, now.land(), judge, BREADTH);
        Playout playout = new Playout(game, now.land(), judge, seat, seed(), deals);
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
