package lineardom.domination.rules;

import java.util.Locale;

/**
 * Why the plays of a game stopped, as the "Game over" line of its transcript reports it. Only the first three values
 * mean that the rules have ended the game.
 */
public enum Ending {
    BOARD_FULL,
    /** Each player has made an invalid play of the kind that {@link Rules.EndOn} counts. */
    TWO_FAULTS,
    /** The players have passed {@link Rules#passesToEnd} times in a row. */
    PASSES,
    /** The game is <i>not</i> over and could go on, but its move file has run out or its players have left. */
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
