package lineardom.powergrid.computer.expert;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import lineardom.powergrid.rules.Action;
import lineardom.powergrid.rules.Dice;
import lineardom.powergrid.rules.phase.Referee;
import lineardom.search.Hashing;

/**
 * Tests a plan by playing on to the end of the next round, with the {@link ValueNetwork} choosing for every seat. This
 * reveals replies that the network's value misses. A <i>deal</i> is one random order of the unseen plant cards, and a
 * <i>share</i> is a seat's expected result: mostly its chance to win, and partly its margin.
 */
final class Playout {
    /** Playouts consider only this many plants at an auction, and as few purchases and routes, to be fast. */
    static final int BREADTH = 2;

    /** The network's estimate of the gap between two plans is commonly wrong by this much, even in a quiet position. */
    private static final double LEAST_NETWORK_ERROR = 0.015;

    /** It is further wrong by this part of the spread between deals, since it judges sharp positions less well. */
    private static final double NETWORK_ERROR_PER_SPREAD = 0.3;

    /** Deals commonly differ by this much. It counts as one more sample, so that a few deals never look certain. */
    private static final double USUAL_SPREAD = 0.08;

    private final Referee game;
    private final CityOccupancy occupancy;
    private final ValueNetwork network;
    private final int seat;
    private final long seed;

    /** The seat's share after each deal so far, for each plan. */
    private final Map<List<Action>, double[]> results = new HashMap<>();

    /** The turns with which each plan's playouts begin, as {@link #firstTurnsOf} gives them. */
    private final Map<List<Action>, List<Plan>> firstTurns = new HashMap<>();

    /** How much larger a share one plan gives than another, with the standard error of that estimate. */
    record Lead(double mean, double error) {}

    /**
     * Every plan meets the same deals of the unseen cards (common random numbers), so luck cancels out between plans.
     */
    Playout(Referee game, CityOccupancy occupancy, ValueNetwork network, int seat, long seed) {
        this.game = game;
        this.occupancy = occupancy;
        this.network = network;
        this.seat = seat;
        this.seed = seed;
    }

    /**
     * Compares two plans over the given number of deals. The network's estimate and the playouts' mean are combined by
     * inverse-variance weighting, so the playouts count for more the more that they agree with each other.
     */
    Lead lead(Plan plan, Plan other, int deals) {
        double[] shares = sharesOf(plan, deals);
        double[] others = sharesOf(other, deals);
        double[] gaps = new double[deals];
        Arrays.setAll(gaps, deal -> shares[deal] - others[deal]);
        double played = Arrays.stream(gaps).sum() / deals;
        double squares = Arrays.stream(gaps).map(gap -> square(gap - played)).sum();
        double dealVariance = (squares + square(USUAL_SPREAD)) / deals;

        double meanVariance = dealVariance / deals;
        double networkVariance = square(LEAST_NETWORK_ERROR) + square(NETWORK_ERROR_PER_SPREAD) * dealVariance;
        double weight = networkVariance / (networkVariance + meanVariance);
        double estimated = plan.shares()[seat] - other.shares()[seat];
        return new Lead(estimated + weight * (played - estimated), Math.sqrt(weight * meanVariance));
    }

    /** Plays the deals that the plan has not met yet. They run in parallel, but their results stay in order. */
    private double[] sharesOf(Plan plan, int deals) {
        double[] known = results.getOrDefault(plan.actions(), new double[0]);
        double[] shares = Arrays.copyOf(known, Math.max(deals, known.length));
        List<Plan> start = firstTurns.computeIfAbsent(plan.actions(), actions -> firstTurnsOf(plan));
        IntStream.range(known.length, deals).parallel().forEach(deal -> shares[deal] = shareOf(start, deal));
        results.put(plan.actions(), shares);
        return shares;
    }

    private static double square(double value) {
        return value * value;
    }

    /**
     * Returns the plan and the turns that follow it, up to and including the first that draws a card. They are the same
     * in every deal, so they are chosen only once.
     */
    private List<Plan> firstTurnsOf(Plan plan) {
        Referee trial = dealt(0);
        int draws = trial.map().plantMarket().draws();
        List<Plan> turns = new ArrayList<>(List.of(plan));
        plan.playOn(trial);
        while (goesOn(trial) && trial.map().plantMarket().draws() == draws) {
            turns.add(playTurn(trial, turns.get(turns.size() - 1)));
        }
        return turns;
    }

    private double shareOf(List<Plan> start, int deal) {
        Referee trial = dealt(deal);
        start.forEach(turn -> turn.playOn(trial));
        Plan played = start.get(start.size() - 1);
        while (goesOn(trial)) {
            played = playTurn(trial, played);
        }
        return (trial.isOver() ? ValueNetwork.resultOf(AfterState.of(trial, occupancy)) : played.shares())[seat];
    }

    private Referee dealt(int deal) {
        return game.imagined(new Dice(Hashing.mix(seed + deal)));
    }

    private boolean goesOn(Referee trial) {
        return !trial.isOver() && trial.map().round() <= game.map().round() + 1;
    }

    /**
     * Plays the network's choice and returns it. A turn with an obvious answer, such as powering cities, is not valued,
     * and keeps the previous turn's value.
     */
    private Plan playTurn(Referee trial, Plan previous) {
        Plan turn = PlanGenerator.routine(trial)
                .map(action -> new Plan(List.of(action), previous.after(), previous.shares()))
                .orElseGet(() ->
                        PlanGenerator.in(trial, occupancy, network, BREADTH).get(0));
        turn.playOn(trial);
        return turn;
    }
}
