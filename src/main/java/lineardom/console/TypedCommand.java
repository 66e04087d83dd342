package lineardom.console;

import java.util.Locale;
import lineardom.io.Words;

/** A line as a command: its first word in lower case, and the rest. A {@code #} that begins a word begins a comment. */
public record TypedCommand(String verb, String rest) {
    public static TypedCommand of(String line) {
        int comment = line.indexOf('#');
        while (comment > 0 && !Words.isSpace(line.charAt(comment - 1))) {
            comment = line.indexOf('#', comment + 1);
        }
        String text = Words.trim(comment < 0 ? line : line.substring(0, comment));
        int end = 0;
        while (end < text.length() && !Words.isSpace(text.charAt(end))) {
            end++;
        }
        return new TypedCommand(text.substring(0, end).toLowerCase(Locale.ROOT), Words.trim(text.substring(end)));
    }

    /** The verb of a command that must stand alone; nothing, if more follows it. */
    public String loneVerb() {
        return rest.isEmpty() ? verb : "";
    }
}
