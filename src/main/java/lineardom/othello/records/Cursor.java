package lineardom.othello.records;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import lineardom.io.TextLines;
import lineardom.io.Words;

/** A place in a text whose games may begin and end anywhere in a line. */
final class Cursor {
    private final TextLines source;
    private String line = "";
    private int at;

    Cursor(TextLines source) {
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

    /** Whether the line is a remark, as other programs write them between games. */
    boolean isAtRemark() {
        return at == 0 && (line.startsWith("%") || line.startsWith("#"));
    }

    char peek() {
        return line.charAt(at);
    }

    /** Of this line. */
    String rest() {
        return line.substring(at);
    }

    boolean sees(String text) {
        return line != null && line.startsWith(text, at);
    }

    /** Whether one of the marks is among so many characters after the next. It is far quicker than a pattern. */
    boolean isBefore(String marks, int within) {
        for (int next = at + 1; next <= at + within && next < line.length(); next++) {
            if (marks.indexOf(line.charAt(next)) >= 0) {
                return true;
            }
        }
        return false;
    }

    /** Over the rest of this line, with positions that count from the line's start. */
    Matcher matcher(Pattern pattern) {
        return pattern.matcher(line).region(at, line.length()).useTransparentBounds(true);
    }

    /** Moves to that position of this line, and gives what it passed. */
    String takeTo(int end) {
        String taken = line.substring(at, end);
        at = end;
        return taken;
    }

    void skip(int count) {
        at += count;
    }

    /** Lines come trimmed. */
    void nextLine() {
        String next = source.readAnyLine();
        line = next == null ? null : Words.trim(next);
        at = 0;
    }
}
