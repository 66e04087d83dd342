package lineardom.domination.grading;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Finds rows of N cells in one line of text, by their shape. */
final class RowReader {
    private static final String BAR_SHAPES = "|│┃║";
    private static final BitSet MARKS = setOf("XOxo");
    private static final BitSet BLANKS = setOf(".-_\0·");
    private static final BitSet SEPARATORS = setOf(" \t\u00A0,;'\"‘’“”[](){}" + BAR_SHAPES);

    /** Fewer cells than this beside words are too likely to be the words' own. */
    private static final int FEWEST_BESIDE_WORDS = 3;

    private static final Pattern NEXT_LIST = Pattern.compile("(?<=[\\]}]),\\s*+(?=[\\[{])");
    private static final Pattern WORD = Pattern.compile("\\p{L}{2}");
    private static final Pattern QUOTED = Pattern.compile("['\"‘“]( *+[XOxo]? *+)['\"’”]");
    private static final Pattern BRACKETED = Pattern.compile("[\\[(]( *+[XOxo]? *+)[\\])]");
    private static final Pattern LISTED = Pattern.compile("[\\[({]([^\\[({\\])}]*+)[\\])}]");
    private static final char[] DIVIDERS = (",;'\"‘“[(" + BAR_SHAPES).toCharArray();
    private static final Pattern FRAMED = Pattern.compile("[^XOxo ][XOxo ]++[^XOxo ]");
    private static final Pattern FIELD_END = Pattern.compile("[,;" + BAR_SHAPES + "]");

    private final int size;

    RowReader(int size) {
        this.size = size;
    }

    /** At most one row, unless the line is a whole board as a list of lists. */
    List<Row> rowsIn(String text, int line) {
        if (text.length() < size) {
            return List.of();
        }
        Optional<Row> row = rowIn(text, line);
        if (row.isPresent() || text.length() < size * size || text.indexOf(',') < 0) {
            return row.stream().toList();
        }
        List<Row> rows = NEXT_LIST
                .splitAsStream(text)
                .flatMap(part -> rowIn(part, line).stream())
                .toList();
        return rows.size() == size ? rows : List.of();
    }

    /** Looks at each stretch of the line that has only cells and separators. */
    private Optional<Row> rowIn(String text, int line) {
        List<Row> found = new ArrayList<>();
        int start = 0;
        for (int end = 0; end <= text.length(); end++) {
            if (end == text.length() || !belongsInARow(text, end)) {
                if (end - start >= size) {
                    rowBetween(text, start, end, line).ifPresent(found::add);
                }
                start = end + 1;
            }
        }
        // Two on a line are the wings of a heading: ----- Play 1 -----.
        return found.size() == 1 ? Optional.of(found.get(0)) : Optional.empty();
    }

    private static boolean belongsInARow(String text, int at) {
        char c = text.charAt(at);
        if (MARKS.get(c)) {
            return !isOtherLetter(text, at - 1)
                    && !(isOtherLetter(text, at + 1) && Character.isLowerCase(text.charAt(at + 1)));
        }
        return SEPARATORS.get(c) || BLANKS.get(c);
    }

    private static boolean isOtherLetter(String text, int at) {
        return at >= 0 && at < text.length() && Character.isLetter(text.charAt(at)) && !MARKS.get(text.charAt(at));
    }

    private Optional<Row> rowBetween(String text, int start, int end, int line) {
        String stretch = text.substring(start, end);
        boolean afterALabel = start > 0 && Character.isDigit(text.charAt(start - 1));
        Optional<Row> row = rowOf(stretch, line);
        if (row.isEmpty() && afterALabel && stretch.matches("(\\.| ?-)\\s.*")) {
            row = rowOf(stretch.substring(stretch.startsWith(" ") ? 2 : 1), line);
        }
        if (row.isEmpty()) {
            return row;
        }
        String before = text.substring(0, start);
        boolean wordsBefore = WORD.matcher(before).find();
        if (!wordsBefore && !WORD.matcher(text.substring(end)).find()) {
            return size > 1 || !before.contains(":") && end == text.length() ? row : Optional.empty();
        }
        boolean labelled = !wordsBefore || afterALabel || before.matches("(?s).*[:=?>]");
        boolean even = !row.get().gap().contains("\n");
        boolean likeARule =
                !row.get().hasMarks() && row.get().gap().isEmpty() && !before.matches("(?i)\\s*row\\s*\\d+:?");
        return size >= FEWEST_BESIDE_WORDS && labelled && even && !likeARule ? row : Optional.empty();
    }

    private Optional<Row> rowOf(String stretch, int line) {
        StringBuilder cells = new StringBuilder();
        Set<String> gaps = new LinkedHashSet<>();
        String blank = "";
        int previous = -1;
        for (int at = 0; at < stretch.length() && cells.length() <= size; at++) {
            char c = stretch.charAt(at);
            if (!SEPARATORS.get(c)) {
                cells.append(c);
                blank = BLANKS.get(c) ? String.valueOf(c) : blank;
                if (previous >= 0) {
                    gaps.add(stretch.substring(previous + 1, at));
                }
                previous = at;
            }
        }
        if (cells.length() == size) {
            // Uneven gaps are kept a line each, so that such a row is written like no even one.
            return Optional.of(new Row(bytesOf(cells), String.join("\n", gaps), blank, line));
        }
        return blank.isEmpty() && cells.length() < size && couldHoldSpacedCells(stretch)
                ? spacedCells(stretch).map(spaced -> new Row(bytesOf(spaced), "", " ", line))
                : Optional.empty();
    }

    /** Cells are made plain by a character between every two, or by one at each end. Most text has neither. */
    private boolean couldHoldSpacedCells(String stretch) {
        String inner = stretch.strip();
        int most = 0;
        for (char divider : DIVIDERS) {
            int count = 0;
            for (int at = inner.indexOf(divider); at >= 0; at = inner.indexOf(divider, at + 1)) {
                count++;
            }
            most = Math.max(most, count);
        }
        return most >= size - 1 || most > 0 && FRAMED.matcher(inner).matches();
    }

    /** A space is an empty cell only where quotes, brackets or bars make the cells plain. */
    private Optional<String> spacedCells(String stretch) {
        for (Pattern wrapping : List.of(QUOTED, BRACKETED)) {
            List<String> fields = wrapping.matcher(stretch)
                    .results()
                    .map(found -> found.group(1))
                    .toList();
            if (fields.size() == size) {
                return cellsOf(fields);
            }
        }
        Matcher list = LISTED.matcher(stretch);
        boolean listed = list.find();
        List<String> fields = List.of(FIELD_END.split(listed ? list.group(1) : stretch, -1));
        if (fields.size() == (listed ? 1 : 3) && fields.get(listed ? 0 : 1).length() >= size && fields.size() != size) {
            return framedCells(fields.get(listed ? 0 : 1));
        }
        int extra = fields.size() - size;
        if (extra < 0 || extra > 2 || fields.size() == 1) {
            return Optional.empty();
        }
        String first = fields.get(0);
        boolean closedOnly = !first.isBlank()
                || !first.isEmpty() && fields.get(fields.size() - 1).isEmpty();
        int from = extra == 2 || extra == 1 && !closedOnly ? 1 : 0;
        boolean nothingDropped = String.join("", fields.subList(0, from)).isBlank()
                && String.join("", fields.subList(from + size, fields.size())).isBlank();
        return nothingDropped ? cellsOf(fields.subList(from, from + size)) : Optional.empty();
    }

    /** Between two bars with none inside, as in {@code |X  O |}, a cell is known by its place. */
    private Optional<String> framedCells(String inside) {
        if (inside.length() == size) {
            return Optional.of(inside);
        }
        if (Math.abs(inside.length() - 2 * size) > 1) {
            return Optional.empty();
        }
        String padded = inside + " ";
        int from = inside.length() > 2 * size ? 1 : 0;
        return cellsOf(IntStream.range(0, size)
                .mapToObj(cell -> padded.substring(from + 2 * cell, from + 2 * cell + 2))
                .toList());
    }

    private static Optional<String> cellsOf(List<String> fields) {
        StringBuilder cells = new StringBuilder();
        for (String field : fields) {
            String cell = field.strip();
            if (!cell.isEmpty() && (cell.length() > 1 || !MARKS.get(cell.charAt(0)))) {
                return Optional.empty();
            }
            cells.append(cell.isEmpty() ? " " : cell);
        }
        return Optional.of(cells.toString());
    }

    private static byte[] bytesOf(CharSequence cells) {
        byte[] bytes = new byte[cells.length()];
        for (int i = 0; i < bytes.length; i++) {
            bytes[i] = MARKS.get(cells.charAt(i)) ? (byte) Character.toUpperCase(cells.charAt(i)) : Grid.EMPTY;
        }
        return bytes;
    }

    private static BitSet setOf(String characters) {
        BitSet set = new BitSet();
        characters.chars().forEach(set::set);
        return set;
    }
}
