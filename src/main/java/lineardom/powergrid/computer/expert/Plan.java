package lineardom.powergrid.computer.expert;

import java.util.Comparator;
import java.util.List;
import lineardom.powergrid.rules.Action;
import lineardom.powergrid.rules.phase.Referee;

/**
 * One way to take a turn.
 *
 * @param actions all that is foreseen; in an auction, the rivals' bids too
 * @param after good only until the game moves on
 * @param shares as the judge sees that
 */
record Plan(List<Action> actions, Prospect after, double[] shares) {
    static Comparator<Plan> bestFirstFor(int seat) {
        return Comparator.comparingDouble(plan -> -plan.shares[seat]);
    }

    void playOn(Referee game) {
        for (Action action : actions) {
            if (game.play(action).isPresent()) {
                throw new IllegalStateException("a plan was refused: " + action);
            }
        }
    }
}
