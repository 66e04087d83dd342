package lineardom.io;

/** Makes a user's text safe to repeat in a message: short, on one line, and free of terminal control characters. */
public final class Echo {
    private Echo() {}

    public static String quoted(String text) {
        return '"' + shortened(text) + '"';
    }

    public static String shortened(String text) {
        return shortened(text, 40);
    }

    public static String shortened(String text, int most) {
        boolean fits = text.codePointCount(0, text.length()) <= most;
        return fits ? escaped(text) : escaped(text.substring(0, text.offsetByCodePoints(0, most))) + "...";
    }

    /** Escapes a file's name. The user needs to see all of it, so only an extremely long one is shortened. */
    public static String name(String file) {
        return shortened(file, 300);
    }

    /** Quotes the text, if it needs that, so that a POSIX shell reads it as one word. */
    public static String forTheShell(String text) {
        return text.matches("[\\w./:=+,@-]+") ? text : "'" + text.replace("'", "'\\''") + "'";
    }

    /** Tells whether the text can be shown without escaping. */
    public static boolean isPlain(String text) {
        return escaped(text).equals(text);
    }

    public static String escaped(String text) {
        StringBuilder safe = new StringBuilder();
        for (char c : text.toCharArray()) {
            // The zero-width joiner and non-joiner are needed to spell some scripts. Other format characters can hide
            // or reverse text.
            boolean hidden = Character.getType(c) == Character.FORMAT && c != 0x200C && c != 0x200D;
            boolean separatesLines = c == 0x2028 || c == 0x2029;
            boolean plain = !hidden && !Character.isISOControl(c) && !separatesLines;
            safe.append(plain ? c : (c < 0x100 ? "\\x%02x" : "\\u%04x").formatted((int) c));
        }
        return safe.toString();
    }
}
