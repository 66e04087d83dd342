package lineardom.console;

import lineardom.play.Request;

/** A line as a command: its first word in lower case, and the rest. A {@code #} that begins a word begins a comment. */
public record TypedCommand(String verb, String rest) {
    public static TypedCommand of(String line) {
        Request request = Request.of(line);
        return new TypedCommand(request.verb(), request.rest());
    }

    /** @deprecated Look at {@link #rest}. */
    @Deprecated
    public String loneVerb() {
        return rest.isEmpty() ? verb : "";
    }
}
