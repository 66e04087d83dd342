package lineardom.domination.grading;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.nio.charset.Charset;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.IntStream;

/** One of the many ways in which a program might print its boards. A board is a string of X, O and dots. */
record OutputStyle(
        Style style,
        char blank,
        Marks marks,
        int firstLabel,
        String rule,
        boolean ruledBetween,
        boolean bottomUp,
        boolean oFirst,
        String prefix,
        String lineEnd) {
    static final OutputStyle PLAIN =
            new OutputStyle(new Style("", " ", ""), '.', Marks.CAPITALS, -1, "", false, false, false, "", "\n");

    /** What stands before, between and after the cells of a row. */
    record Style(String open, String gap, String close) {}

    /** How X and O are written. */
    enum Marks {
        CAPITALS,
        ZERO_FOR_O,
        COLOURED,
        COLOURED_BY_TPUT
    }

    private static final String GARBLED_BAR = new String("│".getBytes(UTF_8), Charset.forName("IBM437"));

    private static final List<Style> STYLES = List.of(
            new Style("", "", ""),
            new Style("", " ", ""),
            new Style("", " ", " "),
            new Style("  ", "  ", ""),
            new Style("", "\t", ""),
            new Style("", ",", ""),
            new Style("|", "|", "|"),
            new Style(" | ", " | ", " | "),
            new Style(" ", " | ", " "),
            new Style("", "|", "|"),
            new Style("| ", " ", " |"),
            new Style("# ", " : ", " #"),
            new Style("║ ", " │ ", " ║"),
            new Style(GARBLED_BAR + " ", " " + GARBLED_BAR + " ", " " + GARBLED_BAR),
            new Style("[", "][", "]"),
            new Style("<", "> <", ">"),
            new Style("[", ", ", "]"),
            new Style("['", "', '", "']"),
            new Style(" ['", "' '", "']"));

    static OutputStyle random(int size, Random random) {
        String rule = pick(
                List.of("", "", "", "+---+---+", "=".repeat(size), "-".repeat(size), "-".repeat(4 * size)), random);
        char blank = pick(List.of(' ', ' ', ' ', '.', '.', '-', '-', '_', '\0', '*', '•', '~', '0', '□', '+'), random);
        Marks marks = random.nextBoolean() || blank == '0' ? Marks.CAPITALS : pick(List.of(Marks.values()), random);
        return new OutputStyle(
                pick(STYLES, random),
                blank,
                marks,
                pick(List.of(-1, -1, -1, 1, 1, blank == '0' || marks == Marks.ZERO_FOR_O ? 1 : 0), random),
                rule,
                !rule.isEmpty() && random.nextBoolean(),
                random.nextInt(6) == 0,
                random.nextInt(6) == 0,
                random.nextInt(8) > 0 ? "" : pick(List.of("     [java] ", "[INFO] ", "app-1  | "), random),
                pick(List.of("\n", "\r\n", "\r"), random));
    }

    /** With its prefix on every line. */
    String finished(String text) {
        return text.lines().map(line -> prefix + line + lineEnd).collect(joining());
    }

    String print(String board) {
        int size = (int) Math.sqrt(board.length());
        StringBuilder text = new StringBuilder();
        if (firstLabel >= 0) {
            text.append(IntStream.range(0, size)
                    .mapToObj(column -> " " + (column + firstLabel))
                    .collect(joining("", "", "\n")));
        }
        for (int line = 0; line < size; line++) {
            int row = bottomUp ? size - 1 - line : line;
            text.append(!rule.isEmpty() && (line == 0 || ruledBetween) ? rule + "\n" : "")
                    .append(firstLabel >= 0 ? row + firstLabel + " " : "")
                    .append(board.substring(row * size, (row + 1) * size)
                            .chars()
                            .mapToObj(this::cell)
                            .collect(joining(style.gap(), style.open(), style.close())))
                    .append('\n');
        }
        return text.toString();
    }

    static <T> T pick(List<T> choices, Random random) {
        return choices.get(random.nextInt(choices.size()));
    }

    private String cell(int mark) {
        if (mark == '.') {
            return String.valueOf(blank);
        }
        String letter = mark == 'X' ^ oFirst ? "X" : "O";
        return switch (marks) {
            case CAPITALS -> letter;
            case ZERO_FOR_O -> letter.replace('O', '0');
            case COLOURED -> "\033[1;31m" + letter.toLowerCase(Locale.ROOT) + "\033[0m";
            case COLOURED_BY_TPUT -> "\033[34m" + letter + "\033(B\033[m\017";
        };
    }
}
