package lineardom.powergrid.computer.expert;

import java.util.Comparator;
import java.util.List;
import lineardom.powergrid.rules.Action;
import lineardom.powergrid.rules.phase.Referee;

/**
 * One way to take a turn.
 *
 * @param actions all that is foreseen; in an auction, the rivals' bids too
 * @param after the state that the actions lead to, which is valid only until the game moves on
 * @param shares the network's value of that state for each seat
 */
record Plan(List<Action> actions, AfterState after, double[] shares) {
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
