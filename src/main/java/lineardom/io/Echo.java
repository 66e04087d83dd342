package lineardom.io;

/** Makes a user's text safe to repeat in a message: short, on one line, and free of terminal control characters. */
public final class Echo {
    private static final int LONGEST_TEXT = 40;
    private static final int LONGEST_FILE_NAME = 300;
    private static final char ZERO_WIDTH_NON_JOINER = 0x200C;
    private static final char ZERO_WIDTH_JOINER = 0x200D;
    private static final char LINE_SEPARATOR = 0x2028;
    private static final char PARAGRAPH_SEPARATOR = 0x2029;

    private Echo() {}

    public static String quoted(String text) {
        return '"' + shortened(text) + '"';
    }

    public static String shortened(String text) {
        return shortened(text, LONGEST_TEXT);
    }

    public static String shortened(String text, int most) {
        boolean fits = text.codePointCount(0, text.length()) <= most;
        return fits ? escaped(text) : escaped(text.substring(0, text.offsetByCodePoints(0, most))) + "...";
    }

    /** Escapes a file's name. The user needs to see all of it, so only an extremely long one is shortened. */
    public static String name(String file) {
        return shortened(file, LONGEST_FILE_NAME);
    }

    /** Quotes the text, if it needs that, so that a POSIX shell reads it as one word. */
    public static String forTheShell(String text) {
        return text.matches("[\\w./:=+,@-]+") ? text : "'" + text.replace("'", "'\\''") + "'";
    }

    /** Tells whether the text can be shown without escaping. */
    public static boolean isPlain(String text) {
        return escaped(text).equals(text);
    }

    /** Replaces each control or invisible character with its code. For example, Escape becomes {@code \x1b}. */
    public static String escaped(String text) {
        StringBuilder safe = new StringBuilder();
        for (char c : text.toCharArray()) {
            // Format characters can hide or reverse text, but these two are needed to spell some scripts.
            boolean isJoiner = c == ZERO_WIDTH_NON_JOINER || c == ZERO_WIDTH_JOINER;
            boolean hidden = Character.getType(c) == Character.FORMAT && !isJoiner;
            boolean separatesLines = c == LINE_SEPARATOR || c == PARAGRAPH_SEPARATOR;
            boolean plain = !hidden && !Character.isISOControl(c) && !separatesLines;
            safe.append(plain ? c : (c < 0x100 ? "\\x%02x" : "\\u%04x").formatted((int) c));
        }
        return safe.toString();
    }
}
