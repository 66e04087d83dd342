package lineardom.play;

import java.util.Locale;
import lineardom.io.Words;

/**
 * A typed line, split into its first word in lower case and the rest. For example, {@code Undo 2 # oops} has the verb
 * {@code undo} and the rest {@code 2}. A {@code #} at the start of a word begins a comment.
 */
public record Request(String verb, String rest) {
    public static Request of(String line) {
        int comment = line.indexOf('#');
        while (comment > 0 && !Words.isSpace(line.charAt(comment - 1))) {
            comment = line.indexOf('#', comment + 1);
        }
        return keepingComment(comment < 0 ? line : line.substring(0, comment));
    }

    /** Splits a line without removing a comment, since a file's name may have a {@code #} in it. */
    static Request keepingComment(String line) {
        String text = Words.trim(line);
        int end = 0;
        while (end < text.length() && !Words.isSpace(text.charAt(end))) {
            end++;
        }
        return new Request(text.substring(0, end).toLowerCase(Locale.ROOT), Words.trim(text.substring(end)));
    }
}
