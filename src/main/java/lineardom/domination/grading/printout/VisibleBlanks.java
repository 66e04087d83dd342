package lineardom.domination.grading.printout;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Rows in which an empty cell is written: {@code X . . O}, {@code |X|*|*|O|}.
 *
 * @param gap what stands between any two cells
 * @param blank an empty cell: one character, or the few that a console has garbled it into; nothing, if none was seen
 */
record VisibleBlanks(int size, String gap, String blank) implements Layout {
    static final String ZERO = "0";

    /** As a gap: any mix of the usual separators, which need not be the same between every two cells. */
    private static final String UNEVEN = "\n";

    private static final List<String> USUAL_BLANKS = List.of(".", "-", "_", "\0", "·");
    private static final String BARS = "|│┃║";
    private static final String SEPARATORS = " ,;'\"‘’“”[](){}" + BARS;
    private static final int LONGEST_GAP = 14;
    private static final int LONGEST_BLANK = 4;

    /** A label's or a prompt's own dots and dashes may look like so many more cells. */
    private static final int MOST_LOOKALIKES = 3;

    /** The layouts under which the line is a row. */
    static List<Layout> suggestedBy(PrintedLine line, Set<Integer> sizes) {
        String text = line.collapsed();
        List<Layout> found = new ArrayList<>();
        for (int at = 0; at < text.length(); at++) {
            char c = text.charAt(at);
            boolean first = text.indexOf(c) == at;
            if (PrintedLine.isCell(c) && (first || text.lastIndexOf(c) == at)) {
                for (int length = -LONGEST_GAP; length <= LONGEST_GAP; length++) {
                    suggestAround(line, at, length, sizes, found);
                }
            } else if (first && line.marks() == 0 && mayBeBlank(c, line)) {
                int last = text.lastIndexOf(c);
                int before = text.lastIndexOf(c, last - 1);
                suggest(line, last, before < 0 ? "" : text.substring(before + 1, last), "" + c, sizes, found);
            }
        }
        if (found.isEmpty() && line.marks() > 0 && line.words().isEmpty()) {
            for (String blank : USUAL_BLANKS) {
                for (int size : text.contains(blank) ? sizes : Set.<Integer>of()) {
                    Layout layout = new VisibleBlanks(size, UNEVEN, blank);
                    if (layout.rowIn(line).isPresent()) {
                        found.add(layout);
                    }
                }
            }
        }
        return found;
    }

    @Override
    public Optional<byte[]> rowIn(PrintedLine line) {
        String text = line.collapsed();
        byte[] row = null;
        StringBuilder run = new StringBuilder();
        for (int at = 0; at <= text.length() - size; ) {
            run.setLength(0);
            int end = readRun(text, at, run);
            if (run.length() >= size && trim(run, text, at) && isOneAlphabet(run)) {
                // Two on a line are the wings of a heading: ----- Play 1 -----.
                if (row != null) {
                    return Optional.empty();
                }
                row = run.toString().replace('0', 'O').getBytes(ISO_8859_1);
            }
            at = Math.max(end, at + 1);
        }
        return Optional.ofNullable(row);
    }

    @Override
    public String look() {
        return gap + UNEVEN + blank;
    }

    /** Rows with spaces for empty cells can often be read so too, with a comma or a label taken for a cell. */
    boolean isFarFetched() {
        return isUneven() || !blank.isEmpty() && (SEPARATORS + "123456789").contains(blank);
    }

    private boolean isUneven() {
        return UNEVEN.equals(gap);
    }

    /** Takes so many characters after the mark for the gap, or before it if the length is negative. */
    private static void suggestAround(PrintedLine line, int mark, int length, Set<Integer> sizes, List<Layout> found) {
        String text = line.collapsed();
        int from = length < 0 ? mark + length : mark + 1;
        if (from < 0 || from + Math.abs(length) > text.length()) {
            return;
        }
        for (int at = from; at < from + Math.abs(length); at++) {
            char c = text.charAt(at);
            if (PrintedLine.isMark(c) || PrintedLine.isDigit(c) || c == PrintedLine.WORD) {
                return;
            }
        }
        String gap = text.substring(from, from + Math.abs(length));
        VisibleBlanks full = new VisibleBlanks(0, gap, "");
        int start = full.startOfRun(text, mark);
        int end = full.readRun(text, start, new StringBuilder());
        suggest(line, mark, gap, ZERO, sizes, found);
        for (int width = 1; width <= LONGEST_BLANK; width++) {
            int after = end + gap.length();
            if (text.startsWith(gap, end) && after + width <= text.length()) {
                suggest(line, mark, gap, text.substring(after, after + width), sizes, found);
            }
            int before = start - gap.length();
            if (text.startsWith(gap, before) && before >= width) {
                suggest(line, mark, gap, text.substring(before - width, before), sizes, found);
            }
        }
        suggest(line, mark, gap, "", sizes, found);
    }

    private static void suggest(
            PrintedLine line, int cell, String gap, String blank, Set<Integer> sizes, List<Layout> found) {
        for (int at = 0; at < blank.length(); at++) {
            if (blank.length() == 1 ? !mayBeBlank(blank.charAt(0), line) : !isGarbled(blank.charAt(at))) {
                return;
            }
        }
        VisibleBlanks any = new VisibleBlanks(0, gap, blank);
        StringBuilder run = new StringBuilder();
        any.readRun(line.collapsed(), any.startOfRun(line.collapsed(), cell), run);
        for (int size = run.length(); size >= run.length() - MOST_LOOKALIKES; size--) {
            Layout layout = new VisibleBlanks(size, gap, blank);
            if (sizes.contains(size) && layout.rowIn(line).isPresent()) {
                found.add(layout);
            }
        }
    }

    /** A letter or a digit only where there are no words, or a score would pass for a row. */
    private static boolean mayBeBlank(char c, PrintedLine line) {
        if (c != '0' && (PrintedLine.isLetter(c) || PrintedLine.isDigit(c))) {
            return !PrintedLine.isMark(c) && line.words().isEmpty() && line.marks() > 0;
        }
        return c != ' ' && c != PrintedLine.WORD && BARS.indexOf(c) < 0;
    }

    private static boolean isGarbled(char c) {
        return c >= 0x80 && c != PrintedLine.WORD || c == '?';
    }

    private static boolean isOneAlphabet(StringBuilder run) {
        return run.indexOf(ZERO) < 0 || run.indexOf("O") < 0;
    }

    /** Drops what belongs to a label or a prompt, and tells whether N cells are left. */
    private boolean trim(StringBuilder run, String text, int start) {
        int spare = run.length() - size;
        if (spare > 0
                && spare <= lookalikesAfter(text.substring(0, start))
                && run.substring(0, spare).replace(".", "").isEmpty()) {
            run.delete(0, spare);
        }
        return run.length() == size;
    }

    /** How many of the blanks that follow may be its own: {@code Loading...}, {@code 1.}, {@code [main] -}. */
    private int lookalikesAfter(String prefix) {
        String text = prefix.stripTrailing();
        char last = text.isEmpty() ? ' ' : text.charAt(text.length() - 1);
        if (last == PrintedLine.WORD && text.equals(prefix)) {
            return MOST_LOOKALIKES;
        }
        boolean glued = text.equals(prefix) && (PrintedLine.isDigit(last) || text.endsWith(blank));
        return !text.isEmpty() && (glued || "-".equals(blank) && BARS.indexOf(last) < 0) ? 1 : 0;
    }

    /** Reads cells for as long as they have the gap between them, and gives the end of the last. */
    private int readRun(String text, int start, StringBuilder cells) {
        int end = start;
        for (int at = start; at >= 0 && at < text.length(); at = afterGap(text, end)) {
            char c = text.charAt(at);
            if (!blank.isEmpty() && text.startsWith(blank, at)) {
                cells.append((char) Grid.EMPTY);
                end = at + blank.length();
            } else if (PrintedLine.isCell(c)) {
                cells.append(Character.toUpperCase(c));
                end = at + 1;
            } else {
                break;
            }
        }
        return end;
    }

    /** Or -1, if the gap does not stand here. */
    private int afterGap(String text, int at) {
        if (!isUneven()) {
            return text.startsWith(gap, at) ? at + gap.length() : -1;
        }
        int end = at;
        while (end < text.length() && SEPARATORS.indexOf(text.charAt(end)) >= 0) {
            end++;
        }
        return end;
    }

    private int startOfRun(String text, int cell) {
        int start = cell;
        while (start > gap.length() && text.startsWith(gap, start - gap.length())) {
            int end = start - gap.length();
            if (!blank.isEmpty() && text.startsWith(blank, end - blank.length())) {
                start = end - blank.length();
            } else if (PrintedLine.isCell(text.charAt(end - 1))) {
                start = end - 1;
            } else {
                break;
            }
        }
        return start;
    }
}
