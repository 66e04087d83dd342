package lineardom.powergrid.setup;

import java.util.List;
import lineardom.powergrid.rules.RuleSet;

/**
 * All that decides a new game but chance. With no {@code regions} they are chosen at random, and with no {@code deck}
 * it is shuffled.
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
