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

/** Tries plans by playing on from them for a round or two, with the judge's own choices in every seat. */
final class Playout {
    static final int BREADTH = 2;

    /** Playouts whose standard error is this much of a share count as much as the judge does. */
    private static final double DOUBT = 0.02;

    private final Referee game;
    private final Land land;
    private final Judge judge;
    private final int seat;
    private final long seed;
    private final int deals;
    private final Map<List<Action>, double[]> results = new HashMap<>();

    /** Every plan meets the same so many deals of the unseen cards. */
    Playout(Referee game, Land land, Judge judge, int seat, long seed, int deals) {
        this.game = game;
        this.land = land;
        this.judge = judge;
        this.seat = seat;
        this.seed = seed;
        this.deals = deals;
    }

    /** How much better one plan is than another: the judge's view, moved toward the playouts' as far as they agree. */
    double lead(Plan plan, Plan other) {
        double judged = plan.shares()[seat] - other.shares()[seat];
        double[] shares = sharesOf(plan);
        double[] others = sharesOf(other);
        double[] gaps = IntStream.range(0, deals)
                .mapToDouble(deal -> shares[deal] - others[deal])
                .toArray();
        double mean = Arrays.stream(gaps).average().orElse(judged);
        double noise = Arrays.stream(gaps)
                        .map(gap -> (gap - mean) * (gap - mean))
                        .average()
                        .orElse(0)
                / Math.max(1, deals - 1);
        return judged + (mean - judged) * DOUBT * DOUBT / (DOUBT * DOUBT + noise);
    }

    /** The seat's share after each deal. The deals share the cores, and keep their order. */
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
            Optional<Action> routine = Plans.routine(trial);
            if (routine.isPresent()) {
                trial.play(routine.get());
            } else {
                played = Plans.in(trial, land, judge, BREADTH).get(0);
                played.playOn(trial);
            }
        }
        return (trial.isOver() ? Judge.resultOf(Prospect.of(trial, land)) : played.shares())[seat];
    }
}
