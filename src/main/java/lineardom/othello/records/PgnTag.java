package lineardom.othello.records;

import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import lineardom.io.Echo;

/**
 * One header line of a game in Portable Game Notation (PGN), such as {@code [Black "Ada"]}. Some programs escape a
 * quote in the value with a backslash and some do not, so both forms are read.
 *
 * @param whole false for a damaged tag, whose value is then the rest of its line
 */
record PgnTag(String name, String value, boolean whole) {
    static final Pattern BEGINS = Pattern.compile("\\[\\h*\\w+\\h*\"");

    /** Matches a quote and a bracket that end a tag, which they do only before something that can follow a tag. */
    private static final Pattern END = Pattern.compile("\"\\h*](?=\\h*(?:$|\\[\\w+\\h*\"|[{;(*\\d]|[a-hA-H][1-8]))");

    private static final Pattern ESCAPED = Pattern.compile("\\\\([\"\\\\])");

    /** Reads the tag at the cursor. A damaged tag consumes the rest of the line, up to any GGF game in it. */
    static PgnTag read(TextCursor cursor) {
        String rest = cursor.rest();
        int open = rest.indexOf('"');
        int close = open < 0 ? -1 : closingQuote(rest, open);
        int ggf = rest.indexOf(GgfParser.OPENING + "GM[");
        int end = close < 0 ? -1 : rest.indexOf(']', close);
        if (end < 0) {
            cursor.skip(ggf < 0 ? rest.length() : ggf);
            return new PgnTag("", rest, false);
        }
        cursor.skip(end + 1);
        return new PgnTag(rest.substring(1, open).strip(), unescaped(rest.substring(open + 1, close)), true);
    }

    @Override
    public String toString() {
        return "[" + name + " \"" + Echo.escaped(value.replace("\\", "\\\\").replace("\"", "\\\"")) + "\"]";
    }

    /** Returns the index of the quote that ends the value, or -1. The value may itself contain bare quotes. */
    private static int closingQuote(String text, int open) {
        int next = text.indexOf('"', open + 1);
        if (next == text.length() - 2 || next < 0) {
            return next;
        }
        return END.matcher(text)
                .results()
                .mapToInt(MatchResult::start)
                .filter(quote -> quote > open && !isEscaped(text, quote))
                .findFirst()
                .orElse(text.lastIndexOf('"'));
    }

    private static boolean isEscaped(String text, int index) {
        return ESCAPED.matcher(text.substring(0, index)).replaceAll("").endsWith("\\");
    }

    /** Removes escapes, unless a bare quote or a lone backslash shows that the file was written without them. */
    private static String unescaped(String value) {
        if (value.indexOf('\\') < 0 || ESCAPED.matcher(value).replaceAll("").matches("(?s).*[\"\\\\].*")) {
            return value;
        }
        return ESCAPED.matcher(value).replaceAll("$1");
    }
}
