package lineardom.domination.grading;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.IntStream;

/** One of the many ways in which a program might print its boards. A board is a string of X, O and dots. */
record Layout(
        Style style,
        char blank,
        boolean numbered,
        String rule,
        boolean ruledBetween,
        boolean bottomUp,
        boolean oFirst,
        boolean coloured,
        String between,
        String lineEnd) {
    /** What stands before, between and after the cells of a row. */
    record Style(String open, String gap, String close, boolean allowsSpaces) {}

    private static final List<Style> STYLES = List.of(
            new Style("", "", "", false),
            new Style("", " ", " ", false),
            new Style("", "\t", "", false),
            new Style("", ",", "", false),
            new Style("|", "|", "|", true),
            new Style(" | ", " | ", " | ", true),
            new Style(" ", " | ", " ", true),
            new Style("", "|", "|", true),
            new Style("| ", " ", " |", true),
            new Style("[", "][", "]", true),
            new Style("[", ", ", "]", true),
            new Style("['", "', '", "']", true),
            new Style(" ['", "' '", "']", true));

    static Layout random(int size, Random random) {
        Style style = pick(STYLES, random);
        char blank =
                pick(style.allowsSpaces() ? List.of(' ', ' ', '.', '-', '_') : List.of('.', '-', '_', '\0'), random);
        String rule =
                pick(List.of("", "", "+---+---+", "=".repeat(size), "-".repeat(size), "-".repeat(4 * size)), random);
        return new Layout(
                style,
                blank,
                random.nextBoolean(),
                rule,
                !rule.isEmpty() && random.nextBoolean(),
                random.nextInt(4) == 0,
                random.nextInt(4) == 0,
                random.nextInt(5) == 0,
                pick(
                        List.of(
                                "",
                                "\n",
                                "Board:\n",
                                "\nPlayer X plays...\n",
                                "----- Next turn -----\n",
                                "X: 3  O: 4\n\n"),
                        random),
                pick(List.of("\n", "\r\n", "\r"), random));
    }

    String print(List<String> boards, int size) {
        return boards.stream()
                .map(board -> between + print(board, size))
                .collect(joining())
                .replace("\n", lineEnd);
    }

    private String print(String board, int size) {
        StringBuilder text = new StringBuilder();
        if (numbered) {
            text.append(IntStream.rangeClosed(1, size)
                            .mapToObj(column -> " " + column)
                            .collect(joining()))
                    .append('\n');
        }
        for (int line = 0; line < size; line++) {
            int row = bottomUp ? size - 1 - line : line;
            text.append(!rule.isEmpty() && (line == 0 || ruledBetween) ? rule + "\n" : "")
                    .append(numbered ? row + 1 + " " : "")
                    .append(board.substring(row * size, (row + 1) * size)
                            .chars()
                            .mapToObj(this::cell)
                            .collect(joining(style.gap(), style.open(), style.close())))
                    .append('\n');
        }
        return text.toString();
    }

    private String cell(int mark) {
        if (mark == '.') {
            return String.valueOf(blank);
        }
        String letter = mark == 'X' ^ oFirst ? "X" : "O";
        return coloured ? "\033[1;31m" + letter.toLowerCase(Locale.ROOT) + "\033[0m" : letter;
    }

    private static <T> T pick(List<T> choices, Random random) {
        return choices.get(random.nextInt(choices.size()));
    }
}
