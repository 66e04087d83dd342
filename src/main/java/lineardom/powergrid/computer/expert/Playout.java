package lineardom.powergrid.computer.expert;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import lineardom.powergrid.rules.Action;
import lineardom.powergrid.rules.Dice;
import lineardom.powergrid.rules.phase.Referee;
import lineardom.search.Hashing;

/** Tries plans by playing on from them to the end of the next round, with the network's own choices in every seat. */
final class Playout {
    static final int BREADTH = 2;

    /** Playouts whose standard error is this much of a share get the same weight as the network. */
    private static final double DOUBT = 0.02;

    /** Deals commonly differ by this much. It counts as one more sample, so that a few deals never look certain. */
    private static final double USUAL_SPREAD = 0.1;

    private final Referee game;
    private final CityOccupancy occupancy;
    private final ValueNetwork network;
    private final int seat;
    private final long seed;
    private final int deals;
    private final Map<List<Action>, double[]> results = new HashMap<>();

    /**
     * Every plan meets the same deals of the unseen cards (common random numbers), so luck cancels out between plans.
     */
    Playout(Referee game, CityOccupancy occupancy, ValueNetwork network, int seat, long seed, int deals) {
        this.game = game;
        this.occupancy = occupancy;
        this.network = network;
        this.seat = seat;
        this.seed = seed;
        this.deals = deals;
    }

    /**
     * Returns how much better one plan is than another. That is the network's figure, moved toward the playouts' mean
     * the more that they agree with each other.
     */
    double lead(Plan plan, Plan other) {
        double estimated = plan.shares()[seat] - other.shares()[seat];
        double[] shares = sharesOf(plan);
        double[] others = sharesOf(other);
        double[] gaps = IntStream.range(0, deals)
                .mapToDouble(deal -> shares[deal] - others[deal])
                .toArray();
        double mean = Arrays.stream(gaps).average().orElse(estimated);
        double squares =
                Arrays.stream(gaps).map(gap -> (gap - mean) * (gap - mean)).sum();
        double noise = (squares + USUAL_SPREAD * USUAL_SPREAD) / Math.max(1, deals * deals);
        return estimated + (mean - estimated) * DOUBT * DOUBT / (DOUBT * DOUBT + noise);
    }

    /** Returns the seat's share after each deal. The deals run in parallel, but their results stay in order. */
    private double[] sharesOf(Plan plan) {
        return results.computeIfAbsent(
                plan.actions(),
                actions -> IntStream.range(0, deals)
                        .parallel()
                        .mapToDouble(deal -> shareOf(plan, deal))
                        .toArray());
    }

    private double shareOf(Plan plan, int deal) {
        Referee trial = game.imagined(new Dice(Hashing.mix(seed + deal)));
        int last = game.map().round() + 1;
        Plan played = plan;
        played.playOn(trial);
        while (!trial.isOver() && trial.map().round() <= last) {
            Optional<Action> routine = PlanGenerator.routine(trial);
            if (routine.isPresent()) {
                trial.play(routine.get());
            } else {
                played = PlanGenerator.in(trial, occupancy, network, BREADTH).get(0);
                played.playOn(trial);
            }
        }
        return (trial.isOver() ? ValueNetwork.resultOf(AfterState.of(trial, occupancy)) : played.shares())[seat];
    }
}
