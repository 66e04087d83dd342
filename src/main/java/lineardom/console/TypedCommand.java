package lineardom.console;

import lineardom.play.Request;

/**
 * A typed line, split into its first word and the rest. It is kept for code written against an earlier release.
 *
 * @deprecated Use {@link Request}.
 */
@Deprecated
public record TypedCommand(String verb, String rest) {
    public static TypedCommand of(String line) {
        return new TypedCommand(Request.of(line).verb(), Request.of(line).rest());
    }

    /** Returns the verb if nothing follows it, and otherwise an empty string. */
    public String loneVerb() {
        return rest.isEmpty() ? verb : "";
    }
}
