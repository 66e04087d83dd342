package lineardom.powergrid.computer;

import static java.util.stream.Collectors.toCollection;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import lineardom.powergrid.rules.Action;
import lineardom.powergrid.rules.Dice;
import lineardom.powergrid.rules.GameMap;
import lineardom.powergrid.rules.Player;
import lineardom.powergrid.rules.Standing;
import lineardom.powergrid.rules.phase.Bidding;
import lineardom.powergrid.rules.phase.Referee;
import lineardom.search.Hashing;

/**
 * Takes a decision by playing each sensible plan out to the end of the game many times, with quick players in every
 * seat and the unseen cards dealt afresh. Every plan meets the same deals, and the worse half is dropped after each
 * heat.
 */
final class Foresight {
    /** A game that goes on longer than this is judged as it stands. */
    private static final int MOST_ACTIONS = 3000;

    /** Copying the table and judging the end cost about so many actions, on a map of the usual size. */
    private static final int OVERHEAD = 25;

    private static final int USUAL_CITIES = 35;
    private static final int MOST_DEALS_A_HEAT = 400;

    /** How much of a playout's worth is the win itself. The rest is the margin, which tells plans apart sooner. */
    private static final double FOR_THE_WIN = 0.5;

    /** The money that counts as much as one city powered, in a margin. */
    private static final double MONEY_A_CITY = 150;

    private final Referee game;
    private final long seed;
    private final int seat;
    private final List<Trial> trials;

    /** A plan, and what has come of it so far. */
    private static final class Trial {
        private final Plan plan;
        private double worth;
        private double wins;

        Trial(Plan plan) {
            this.plan = plan;
        }
    }

    private record Playout(double worth, double win, int actions) {}

    /** From here on it has only what anybody at the table can see. */
    Foresight(Referee real) {
        this.seed = seedOf(real);
        this.game = real.imagined(new Dice(seed));
        this.seat = real.map().seats().indexOf(real.phase().player());
        this.trials = Plans.in(game).stream().map(Trial::new).collect(toCollection(ArrayList::new));
    }

    /** From what is on the table, so that the same position always gets the same choice. */
    static long seedOf(Referee game) {
        GameMap map = game.map();
        long seed = Hashing.mix(map.round() + map.market().stock().counts());
        for (Player player : map.seats()) {
            seed = Hashing.mix(seed
                    + player.money()
                    + 1000L * player.highestPlant()
                    + (player == game.phase().player() ? -1 : 0));
        }
        return Hashing.mix(seed + (game.phase() instanceof Bidding bidding ? bidding.bid() : 0));
    }

    /** The action, if there is nothing to choose between. */
    Optional<Action> onlyAction() {
        return isSettled() ? Optional.of(actionOf(trials.get(0))) : Optional.empty();
    }

    ComputerPlayer.Advice advise(long work) {
        int heats = Math.max(1, 32 - Integer.numberOfLeadingZeros(trials.size() - 1));
        // An auction asks again at every bid.
        long eachHeat = work
                / heats
                / (game.phase() instanceof Bidding ? 3 : 1)
                * USUAL_CITIES
                / Math.max(USUAL_CITIES, game.map().cities().size());
        long actions = playDeals(0, 1);
        int deals = 1;
        do {
            long eachDeal = actions / deals;
            int more = (int) Math.max(1, Math.min(MOST_DEALS_A_HEAT, eachHeat / eachDeal));
            playDeals(deals, deals + more);
            deals += more;
            int before = trials.size();
            trials.sort(Comparator.comparingDouble(trial -> -trial.worth));
            trials.subList((before + 1) / 2, before).clear();
            actions = eachDeal * trials.size() / before * deals;
        } while (!isSettled());
        return new ComputerPlayer.Advice(actionOf(trials.get(0)), trials.get(0).wins / deals);
    }

    private boolean isSettled() {
        return trials.stream()
                .allMatch(
                        trial -> trial.plan.actions().equals(trials.get(0).plan.actions()));
    }

    private static Action actionOf(Trial trial) {
        return Action.Several.of(trial.plan.actions());
    }

    /** The playouts share the cores, but are added up in one order. Gives the work done. */
    private long playDeals(int from, int to) {
        int count = trials.size();
        List<Playout> playouts = IntStream.range(from * count, to * count)
                .parallel()
                .mapToObj(i -> playOut(trials.get(i % count).plan, i / count))
                .toList();
        for (int i = 0; i < playouts.size(); i++) {
            trials.get(i % count).worth += playouts.get(i).worth();
            trials.get(i % count).wins += playouts.get(i).win();
        }
        return playouts.stream()
                .mapToLong(playout -> playout.actions() + OVERHEAD)
                .sum();
    }

    private Playout playOut(Plan plan, int deal) {
        long luck = Hashing.mix(seed + deal);
        Referee trial = game.imagined(new Dice(luck));
        List<Player> seats = trial.map().seats();
        plan.actions().forEach(trial::play);
        int actions = 0;
        for (boolean planned = plan.limit() > 0; !trial.isOver() && actions < MOST_ACTIONS; actions++) {
            int mover = seats.indexOf(trial.phase().player());
            planned &= trial.phase() instanceof Bidding;
            if (planned && mover == seat) {
                int bid = ((Bidding) trial.phase()).bid();
                trial.play(bid < plan.limit() ? new Action.Bid(bid + 1) : Action.PASS);
            } else {
                // Nobody knows a rival's style, so each deal gives them one or the other.
                trial.play((mover == seat || (luck >> mover & 1) == 0 ? Style.SHARP : Style.MEDIUM).choose(trial));
            }
        }
        return judged(trial.map(), actions);
    }

    private Playout judged(GameMap map, int actions) {
        Player player = map.seats().get(seat);
        List<Standing> standings = Standing.of(map);
        ToDoubleFunction<Standing> merit =
                standing -> standing.powers() + standing.player().money() / MONEY_A_CITY;
        double own = standings.stream()
                .filter(standing -> standing.player() == player)
                .mapToDouble(merit)
                .sum();
        double margin = own - merit.applyAsDouble(standings.get(standings.get(0).player() == player ? 1 : 0));
        List<Player> winners = Standing.winners(map);
        double win = winners.contains(player) ? 1.0 / winners.size() : 0;
        return new Playout(FOR_THE_WIN * win + (1 - FOR_THE_WIN) * margin / (2 * (2 + Math.abs(margin))), win, actions);
    }
}
