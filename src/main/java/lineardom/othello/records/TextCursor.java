package lineardom.othello.records;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import lineardom.io.TextLines;
import lineardom.io.Words;

/** The reading position of the PGN and GGF parsers. It moves by characters, since a game may begin within a line. */
final class TextCursor {
    private final TextLines source;
    private String line = "";
    private int at;

    TextCursor(TextLines source) {
        this.source = source;
    }

    boolean isAtTheEnd() {
        return line == null;
    }

    int lineNumber() {
        return source.number();
    }

    boolean isAtLineStart() {
        return at == 0;
    }

    boolean isAtLineEnd() {
        return at == line.length();
    }

    /** Tells whether the cursor is at the start of a comment line, which other programs write between games. */
    boolean isAtCommentLine() {
        return at == 0 && (line.startsWith("%") || line.startsWith("#"));
    }

    char peek() {
        return line.charAt(at);
    }

    /** Returns the rest of the current line. */
    String rest() {
        return line.substring(at);
    }

    boolean sees(String text) {
        return line != null && line.startsWith(text, at);
    }

    /**
     * Tells whether one of {@code marks} is among the {@code within} characters that follow the one at the cursor.
     * Callers try this before a regular expression, because it is far quicker.
     */
    boolean hasAhead(String marks, int within) {
        for (int next = at + 1; next <= at + within && next < line.length(); next++) {
            if (marks.indexOf(line.charAt(next)) >= 0) {
                return true;
            }
        }
        return false;
    }

    /** Returns a matcher over the rest of the current line. Its indexes count from the start of the line. */
    Matcher matcher(Pattern pattern) {
        return pattern.matcher(line).region(at, line.length()).useTransparentBounds(true);
    }

    /** Advances to the given index of the current line, and returns the text that was passed. */
    String takeTo(int end) {
        String taken = line.substring(at, end);
        at = end;
        return taken;
    }

    void skip(int count) {
        at += count;
    }

    /** Advances to the next line, which is trimmed. */
    void nextLine() {
        String next = source.readAnyLine();
        line = next == null ? null : Words.trim(next);
        at = 0;
    }
}
