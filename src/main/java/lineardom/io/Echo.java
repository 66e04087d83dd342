package lineardom.io;

/** Makes a user's text safe to show: short, on one line, and unable to steer the terminal. */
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

    /** A file's name, which the user needs whole unless it is absurd. */
    public static String name(String file) {
        return shortened(file, 300);
    }

    /** A word of a shell command that stands for just this text. */
    public static String forTheShell(String text) {
        return text.matches("[\\w./:=+,@-]+") ? text : "'" + text.replace("'", "'\\''") + "'";
    }

    /** Whether the text can be shown just as it is. */
    public static boolean isPlain(String text) {
        return escaped(text).equals(text);
    }

    public static String escaped(String text) {
        StringBuilder safe = new StringBuilder();
        for (char c : text.toCharArray()) {
            // The two joiners are spelling in some scripts; other format characters hide text or reverse it.
            boolean hidden = Character.getType(c) == Character.FORMAT && c != 0x200C && c != 0x200D;
            boolean plain = !hidden && !Character.isISOControl(c) && c != 0x2028 && c != 0x2029;
            safe.append(plain ? c : (c < 0x100 ? "\\x%02x" : "\\u%04x").formatted((int) c));
        }
        return safe.toString();
    }
}
