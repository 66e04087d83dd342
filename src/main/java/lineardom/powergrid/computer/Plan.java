package lineardom.powergrid.computer;

import java.util.List;
import java.util.stream.Stream;
import lineardom.powergrid.rules.Action;

/**
 * One way to take the decision in hand: these actions, and in the auction that they open or raise, bids up to a limit.
 */
record Plan(List<Action> actions, int limit) {
    static Plan of(Action action) {
        return new Plan(List.of(action), 0);
    }

    /** A turn at buying or building, with its end. */
    static Plan turnOf(List<? extends Action> steps) {
        return new Plan(Stream.concat(steps.stream(), Stream.of(Action.PASS)).toList(), 0);
    }
}
