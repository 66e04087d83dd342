package lineardom.powergrid.setup;

import java.util.List;
import lineardom.powergrid.rules.RuleSet;

/**
 * The settings of a new game. If {@code regions} is empty they are chosen at random, and if {@code deck} is empty it is
 * shuffled.
 */
public record NewGame(
        SetupFiles files,
        RuleSet rules,
        Roster roster,
        Atlas atlas,
        List<String> regions,
        FirstOrder firstOrder,
        List<String> deck) {
    /** The player order of round 1. */
    public enum FirstOrder {
        RANDOM,
        SEATS
    }
}
