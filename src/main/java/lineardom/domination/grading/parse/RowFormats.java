package lineardom.domination.grading.parse;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Guesses how a student's program prints a row of the board, from the tokens that its output uses most. If lines such
 * as {@code X - - O} are common, it proposes "-" as the empty cell. A wrong guess costs only time, since {@link
 * BoardFinder} tries the guesses and keeps the one that parses best.
 */
final class RowFormats {
    private static final int MOST_EMPTY_TOKENS = 10;
    private static final int MOST_OTHER_TOKENS = 5;
    private static final int MOST_DIVIDERS = 12;
    private static final int LONGEST_DIVIDER = 6;
    private static final int MOST_SPACED_LINES = 6;

    /** A token counts for this much more in a line that looks like a row than in one that may be prose. */
    private static final int ROW_WEIGHT = 100;

    /** This token never occurs. It stands for the second mark in a game where only one player ever draws. */
    private static final String UNSEEN = "\uFFFF";

    private static final Pattern BETWEEN_FIELDS = Pattern.compile("[" + Pattern.quote(LineShape.SEPARATORS) + "]+");

    private static final Pattern SPACED_DOTS = Pattern.compile("\\. +\\.");
    private static final Pattern SYMBOLS = Pattern.compile("[^A-Za-z0-9]+");

    /** These are the lines that may be rows. {@code marked} has those with an X or an O, or all if none has one. */
    private final List<LineShape> lines;

    private final List<LineShape> marked;
    private final Set<Integer> sizes;

    RowFormats(List<LineShape> lines, Set<Integer> sizes) {
        List<LineShape> withMarks =
                lines.stream().filter(line -> line.marks() > 0).toList();
        this.lines = lines;
        this.marked = withMarks.isEmpty() ? lines : withMarks;
        this.sizes = sizes;
    }

    /** Returns the guesses in groups, the likeliest first. A group is worked out only if the earlier ones fail. */
    List<Supplier<List<RowFormat>>> inGroups() {
        RowFormat commonest = new VisibleCells(new CellSymbols("X", "O", "."), VisibleCells.Spacing.SEPARATED);
        boolean hasSpacedDots =
                lines.stream().anyMatch(line -> SPACED_DOTS.matcher(line.text()).find());
        return List.of(
                () -> hasSpacedDots ? List.of(commonest) : List.of(),
                this::withVisibleCells,
                () -> withBlankCells(standard(CellSymbols.NOTHING)),
                this::withOtherMarks);
    }

    private List<RowFormat> withVisibleCells() {
        List<RowFormat> formats = new ArrayList<>();
        Set<String> empties = new LinkedHashSet<>(commonest(marked, RowFormats::tokensOf, MOST_EMPTY_TOKENS));
        empties.addAll(commonest(lines, RowFormats::tokensOf, 1));
        empties.removeIf(token -> token.matches("(?i)[xo]+"));
        // Java prints these with nothing between them if a row of strings was never filled.
        empties.add("null");
        empties.add(CellSymbols.NOTHING);
        empties.forEach(empty -> standard(empty).forEach(cellSymbols -> addVisible(cellSymbols, formats)));
        return formats;
    }

    private List<RowFormat> withBlankCells(List<CellSymbols> symbolSets) {
        Set<RowFormat> formats = new LinkedHashSet<>();
        List<String> dividers = commonest(marked, line -> dividersIn(line.replace(" ", "")), MOST_DIVIDERS);
        for (CellSymbols cellSymbols : symbolSets) {
            for (String divider : dividers) {
                // Each pair is the number of dividers before the first cell and after the last.
                for (int[] frame : new int[][] {{1, 1}, {0, 0}, {0, 1}, {1, 0}, {2, 1}}) {
                    formats.add(new DividedCells(cellSymbols, divider, frame[0], frame[1]));
                }
            }
            marked.stream()
                    .map(line -> SpacedCells.fitting(line.text(), cellSymbols, sizes))
                    .filter(fitting -> !fitting.isEmpty() && !formats.containsAll(fitting))
                    .limit(MOST_SPACED_LINES + sizes.size())
                    .forEach(formats::addAll);
        }
        return List.copyOf(formats);
    }

    /** Any of the commonest tokens may be the empty cell, and any two others the marks. */
    private List<RowFormat> withOtherMarks() {
        List<RowFormat> formats = new ArrayList<>();
        for (Function<String, List<String>> tokenizer :
                List.<Function<String, List<String>>>of(RowFormats::fieldsOf, RowFormats::charactersOf)) {
            List<String> overall = commonest(lines, tokenizer, MOST_OTHER_TOKENS);
            for (String empty : overall) {
                List<LineShape> rows = lines.stream()
                        .filter(line -> line.text().contains(empty))
                        .toList();
                Set<String> tokens = new LinkedHashSet<>(commonest(rows, tokenizer, MOST_OTHER_TOKENS - 1));
                tokens.addAll(overall.subList(0, Math.min(3, overall.size())));
                pairsOf(List.copyOf(tokens), empty).forEach(cellSymbols -> addVisible(cellSymbols, formats));
            }
        }
        List<String> characters = commonest(lines, RowFormats::charactersOf, MOST_OTHER_TOKENS - 2);
        formats.addAll(withBlankCells(pairsOf(characters, CellSymbols.NOTHING)));
        return formats;
    }

    /** Swapping the two marks is the same as O moving first, so each pair is proposed in one order only. */
    private static List<CellSymbols> pairsOf(List<String> tokens, String empty) {
        List<String> marks = Stream.concat(tokens.stream(), Stream.of(UNSEEN))
                .filter(token -> !token.equals(empty))
                .sorted(Comparator.comparing((String token) -> !"X".equals(token))
                        .thenComparing(token -> token))
                .toList();
        List<CellSymbols> pairs = new ArrayList<>();
        for (int first = 0; first < marks.size(); first++) {
            for (String second : marks.subList(first + 1, marks.size())) {
                pairs.add(new CellSymbols(marks.get(first), second, empty));
            }
        }
        // A program that uses X or O for a player cannot mean an empty cell by the other.
        pairs.removeIf(pair -> empty.matches("[XO]") && (pair.x() + pair.o()).matches(".*[XO].*"));
        return pairs;
    }

    private static List<CellSymbols> standard(String empty) {
        CellSymbols plain = new CellSymbols("X", "O", empty);
        return "0".equals(empty) ? List.of(plain) : List.of(plain, new CellSymbols("X", "0", empty));
    }

    private static void addVisible(CellSymbols cellSymbols, List<RowFormat> formats) {
        for (VisibleCells.Spacing spacing : VisibleCells.Spacing.values()) {
            if (spacing != VisibleCells.Spacing.AFTER_A_DASH || "-".equals(cellSymbols.empty())) {
                formats.add(new VisibleCells(cellSymbols, spacing));
            }
        }
    }

    private static List<String> commonest(List<LineShape> lines, Function<String, List<String>> tokenizer, int most) {
        Map<String, Integer> counts = new LinkedHashMap<>();
        lines.forEach(line -> tokenizer
                .apply(line.text())
                .forEach(token -> counts.merge(token, line.looksLikeARow() ? ROW_WEIGHT : 1, Integer::sum)));
        counts.remove(String.valueOf(OutputLines.NOT_A_CELL));
        return counts.keySet().stream()
                .sorted(Comparator.comparing(token -> -counts.get(token)))
                .limit(most)
                .toList();
    }

    private static List<String> tokensOf(String line) {
        List<String> tokens = new ArrayList<>(fieldsOf(line));
        tokens.addAll(charactersOf(line));
        return tokens;
    }

    private static List<String> fieldsOf(String line) {
        return BETWEEN_FIELDS
                .splitAsStream(line)
                .filter(field -> !field.isEmpty())
                .toList();
    }

    /** Cells may have nothing between them, but the letters of an ordinary word are not cells. */
    private static List<String> charactersOf(String line) {
        return fieldsOf(line).stream()
                .filter(field -> field.chars()
                                .filter(c -> LineShape.isLetter((char) c))
                                .distinct()
                                .count()
                        <= 3)
                .flatMap(field -> field.codePoints().mapToObj(Character::toString))
                .toList();
    }

    /** A divider is some of the symbols next to a letter or a digit, or any usual separator. */
    private static List<String> dividersIn(String text) {
        List<String> dividers = new ArrayList<>();
        for (MatchResult symbols : SYMBOLS.matcher(text).results().toList()) {
            String run = symbols.group();
            for (int length = 1; length <= Math.min(run.length(), LONGEST_DIVIDER); length++) {
                if (symbols.start() > 0 || length == 1) {
                    dividers.add(run.substring(0, length));
                }
                if (symbols.end() < text.length()) {
                    dividers.add(run.substring(run.length() - length));
                }
            }
        }
        dividers.removeIf(divider ->
                text.indexOf(divider) == text.lastIndexOf(divider) && !LineShape.SEPARATORS.contains(divider));
        return dividers;
    }
}
