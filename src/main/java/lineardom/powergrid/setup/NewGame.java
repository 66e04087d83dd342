package lineardom.powergrid.setup;

import java.util.List;
import lineardom.powergrid.rules.RuleSet;

/**
 * The settings of a new game. {@code regions} names the parts of the map in play, which are chosen at random if it is
 * empty. {@code deck} lists the plants in the order of their drawing, and the deck is shuffled if it is empty.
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
