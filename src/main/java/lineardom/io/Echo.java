package lineardom.io;

/** Makes a user's text safe to show: short, on one line, and unable to steer the terminal. */
public final class Echo {
    private static final int TEXT_LENGTH = 40;
    private static final int NAME_LENGTH = 300;

    private Echo() {}

    public static String quoted(String text) {
        return '"' + shortened(text) + '"';
    }

    public static String shortened(String text) {
        return shortened(text, TEXT_LENGTH);
    }

    public static String shortened(String text, int most) {
        if (text.codePointCount(0, text.length()) <= most) {
            return escaped(text);
        }
        return escaped(text.substring(0, text.offsetByCodePoints(0, most))) + "...";
    }

    /** A file's name, which the user needs whole unless it is absurd. */
    public static String name(String file) {
        return shortened(file, NAME_LENGTH);
    }

    /** Whether the text can be shown just as it is. */
    public static boolean isPlain(String text) {
        return escaped(text).equals(text);
    }

    public static String escaped(String text) {
        StringBuilder safe = new StringBuilder();
        for (char c : text.toCharArray()) {
            if (isControl(c)) {
                String hex = Integer.toHexString(c);
                safe.append(c < 0x100 ? "\\x" : "\\u")
                        .append("0".repeat(hex.length() % 2))
                        .append(hex);
            } else {
                safe.append(c);
            }
        }
        return safe.toString();
    }

    private static boolean isControl(char c) {
        int type = Character.getType(c);
        // The two joiners are spelling in some scripts; other format characters hide text or reverse it.
        boolean hidden = type == Character.FORMAT && c != 0x200C && c != 0x200D;
        return hidden
                || type == Character.CONTROL
                || type == Character.LINE_SEPARATOR
                || type == Character.PARAGRAPH_SEPARATOR;
    }
}
