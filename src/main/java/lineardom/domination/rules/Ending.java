package lineardom.domination.rules;

import java.util.Locale;

/** Why a game is over. */
public enum Ending {
    BOARD_FULL,
    TWO_FAULTS,
    PASSES,
    NO_MORE_PLAYS;

    /** Returns the reason as the transcript words it. */
    public String reason(Rules rules) {
        if (this == TWO_FAULTS) {
            String kind =
                    rules.countsEveryFault() ? "invalid" : rules.angle().name().toLowerCase(Locale.ROOT);
            return rules.endsOnAFaultByEach() ? kind + " plays by both players" : "two " + kind + " plays in a row";
        }
        if (this == PASSES) {
            return rules.passesToEnd() + " passes in a row";
        }
        return this == BOARD_FULL ? "the board is full" : "no more plays";
    }
}
