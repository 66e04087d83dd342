package lineardom.io;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Measures, wraps and pads text by the columns that it takes on a terminal. */
public final class Columns {
    /** This is the width of the narrowest screen that the games are laid out for. */
    public static final int WIDTH = 80;

    private static final String CONTINUED = "    ";
    private static final Pattern COLOUR_CODE = Pattern.compile("\033\\[[0-9;]*m");

    private Columns() {}

    /** Breaks each line that is too wide at a space, and indents what is carried over. */
    public static String wrapped(String text, int width) {
        return Stream.of(text.split("\n", -1))
                .map(line -> fitted("", List.of(line.split(" ", -1)), "", width))
                .collect(joining("\n"));
    }

    /**
     * Joins the items after the heading with spaces, and wraps only between items. The mark, such as a comma, follows
     * each item but the last.
     */
    public static String fitted(String heading, List<String> items, String mark, int width) {
        StringBuilder text = new StringBuilder(heading);
        int column = widthOf(heading);
        for (int i = 0; i < items.size(); i++) {
            String item = items.get(i) + (i < items.size() - 1 ? mark : "");
            boolean breaks = i > 0 && column + 1 + widthOf(item) > width;
            text.append(breaks ? "\n" + CONTINUED : i > 0 ? " " : "").append(item);
            column = (breaks ? CONTINUED.length() : column + Math.min(i, 1)) + widthOf(item);
        }
        return text.toString();
    }

    /** Returns as much of the start of an uncoloured text as fits the width. */
    public static String cut(String text, int width) {
        int end = text.length();
        while (widthOf(text.substring(0, end)) > width) {
            end = text.offsetByCodePoints(end, -1);
        }
        return text.substring(0, end);
    }

    /** Cuts or pads an uncoloured text to exactly the width. */
    public static String padded(String text, int width) {
        return cut(text, width) + " ".repeat(width - widthOf(cut(text, width)));
    }

    /**
     * Returns the columns that the text takes: two for an East Asian letter or an emoji, and none for a colour code.
     */
    public static int widthOf(String text) {
        String shown =
                text.indexOf('\033') < 0 ? text : COLOUR_CODE.matcher(text).replaceAll("");
        return shown.codePoints().map(letter -> letter >= 0x2E80 ? 2 : 1).sum();
    }
}
