package lineardom.othello.records;

import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import lineardom.io.Echo;

/** One {@code [Name "value"]}. Some writers escape a quote in the value as chess does, and some leave it bare. */
record PgnTag(String name, String value, boolean whole) {
    static final Pattern BEGINS = Pattern.compile("\\[\\h*\\w+\\h*\"");

    /** A quote and a bracket end a tag if what follows could follow one. */
    private static final Pattern END = Pattern.compile("\"\\h*](?=\\h*(?:$|\\[\\w+\\h*\"|[{;(*\\d]|[a-hA-H][1-8]))");

    private static final Pattern ESCAPED = Pattern.compile("\\\\([\"\\\\])");

    /** The cursor is at a bracket. One that is damaged takes the line, as far as any other record in it. */
    static PgnTag read(Cursor cursor) {
        String rest = cursor.rest();
        int open = rest.indexOf('"');
        int close = open < 0 ? -1 : closingQuote(rest, open);
        int ggf = rest.indexOf(GgfGame.OPENING + "GM[");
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

    private static int closingQuote(String text, int open) {
        int next = text.indexOf('"', open + 1);
        if (next == text.length() - 2 || next < 0) {
            return next;
        }
        return END.matcher(text)
                .results()
                .mapToInt(MatchResult::start)
                .filter(quote -> quote > open
                        && !ESCAPED.matcher(text.substring(0, quote))
                                .replaceAll("")
                                .endsWith("\\"))
                .findFirst()
                .orElse(text.lastIndexOf('"'));
    }

    /** A bare quote or a lone backslash shows that the writer knew no escapes. */
    private static String unescaped(String value) {
        if (value.indexOf('\\') < 0 || ESCAPED.matcher(value).replaceAll("").matches("(?s).*[\"\\\\].*")) {
            return value;
        }
        return ESCAPED.matcher(value).replaceAll("$1");
    }
}
