package lineardom.console;

import lineardom.play.Request;

/** @deprecated Use {@link Request}. */
@Deprecated
public record TypedCommand(String verb, String rest) {
    public static TypedCommand of(String line) {
        return new TypedCommand(Request.of(line).verb(), Request.of(line).rest());
    }

    public String loneVerb() {
        return rest.isEmpty() ? verb : "";
    }
}
