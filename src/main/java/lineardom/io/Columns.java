package lineardom.io;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Measures, wraps and pads text by its width on a terminal: a Chinese character is 2 columns, and a colour code 0. */
public final class Columns {
    /** This is the width of the narrowest screen that the games are laid out for. */
    public static final int WIDTH = 80;

    /** East Asian scripts start here, and most emoji come later. As an approximation, all the rest count as wide. */
    private static final int FIRST_WIDE_CHARACTER = 0x2E80;

    private static final String CONTINUATION_INDENT = "    ";
    private static final Pattern COLOUR_CODE = Pattern.compile("\033\\[[0-9;]*m");

    private Columns() {}

    /** Breaks each line that is too wide at a space, and indents what is carried over. */
    public static String wrapped(String text, int width) {
        return Stream.of(text.split("\n", -1))
                .map(line -> fitted("", List.of(line.split(" ", -1)), "", width))
                .collect(joining("\n"));
    }

    /** Joins the items after the heading, as in {@code Legal now: bid, pass}, and wraps only between items. */
    public static String fitted(String heading, List<String> items, String separator, int width) {
        StringBuilder text = new StringBuilder(heading);
        int column = widthOf(heading);
        for (int i = 0; i < items.size(); i++) {
            String item = items.get(i) + (i < items.size() - 1 ? separator : "");
            boolean breaks = i > 0 && column + 1 + widthOf(item) > width;
            String space = i > 0 ? " " : "";
            text.append(breaks ? "\n" + CONTINUATION_INDENT : space).append(item);
            column = (breaks ? CONTINUATION_INDENT.length() : column + space.length()) + widthOf(item);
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

    /** Returns the number of columns that the text takes on a terminal. */
    public static int widthOf(String text) {
        String shown =
                text.indexOf('\033') < 0 ? text : COLOUR_CODE.matcher(text).replaceAll("");
        return shown.codePoints()
                .map(letter -> letter >= FIRST_WIDE_CHARACTER ? 2 : 1)
                .sum();
    }
}
