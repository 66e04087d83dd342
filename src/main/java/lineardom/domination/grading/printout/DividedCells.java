package lineardom.domination.grading.printout;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Rows in which an empty cell is only the room between two dividers: {@code | X |   | O |}, {@code ['X', ' ', 'O']}.
 *
 * @param divider without its spaces
 * @param opened how often the divider stands before the first cell: as the frame, and at the end of a prefix
 * @param closed whether it also stands after the last
 */
record DividedCells(int size, String divider, int opened, boolean closed) implements Layout {
    private static final int LONGEST_DIVIDER = 10;

    /** A label may be boxed in too. With more, the divider is only part of what stands between cells. */
    private static final int MOST_STRAY_DIVIDERS = 2;

    /** The layouts under which the line is a row, the likeliest first. */
    static List<Layout> suggestedBy(PrintedLine line, Set<Integer> sizes) {
        String text = line.squeezed();
        List<Layout> found = new ArrayList<>();
        for (String divider : dividersIn(text)) {
            for (int size : sizes) {
                if (size < 2 || text.length() < (size - 1) * divider.length() || size == 2 && !isUsual(divider)) {
                    continue;
                }
                boolean closed = !endsInACell(line, divider);
                for (Layout layout : List.of(
                        new DividedCells(size, divider, 1, true),
                        new DividedCells(size, divider, 0, false),
                        new DividedCells(size, divider, closed ? 0 : 1, closed),
                        new DividedCells(size, divider, closed ? 1 : 0, !closed),
                        new DividedCells(size, divider, 2, closed))) {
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
        String text = line.squeezed();
        int dividers = 0;
        for (int at = text.indexOf(divider); at >= 0; at = text.indexOf(divider, at + divider.length())) {
            dividers++;
        }
        int stray = dividers - (size - 1 + opened + (closed ? 1 : 0));
        if (stray < 0 || stray > MOST_STRAY_DIVIDERS) {
            return Optional.empty();
        }
        byte[] empty = null;
        for (int at = 0; at <= text.length() - (size - 1) * divider.length(); at++) {
            boolean starts = isMark(text, at) || text.startsWith(divider, at) && !isMark(text, at - 1);
            byte[] row = starts && !text.startsWith(divider, at - divider.length()) ? rowFrom(text, at) : null;
            if (row != null && new Row(row, 0).hasMarks()) {
                return Optional.of(row);
            }
            empty = row == null ? empty : row;
        }
        return Optional.ofNullable(line.marks() == 0 || !line.words().isEmpty() ? empty : null);
    }

    @Override
    public String look() {
        return divider;
    }

    /** Null unless there are just N cells, with nothing outside the frame. */
    private byte[] rowFrom(String text, int start) {
        byte[] row = new byte[size];
        int at = start;
        for (int cell = -opened; cell < (closed ? size + 1 : size); cell++) {
            boolean marked = isMark(text, at);
            if (cell >= 0 && cell < size) {
                row[cell] = marked ? Layout.cellOf(text.charAt(at)) : Grid.EMPTY;
            } else if (marked) {
                return null;
            }
            at += marked ? 1 : 0;
            boolean last = cell == (closed ? size : size - 1);
            if (text.startsWith(divider, at) == last || last && isMark(text, at)) {
                return null;
            }
            at += divider.length();
        }
        return row;
    }

    private static boolean isMark(String text, int at) {
        return at >= 0 && at < text.length() && PrintedLine.isCell(text.charAt(at));
    }

    /** What stands on either side of the last mark or, with none, in the middle of the line. */
    private static List<String> dividersIn(String text) {
        int last = text.length() - 1;
        while (last >= 0 && !isMark(text, last)) {
            last--;
        }
        boolean marked = last >= 0;
        int anchor = marked ? last : text.length() * 2 / 3;
        List<String> dividers = new ArrayList<>();
        for (int end = anchor + 1; end - anchor <= LONGEST_DIVIDER && isSymbol(text, end); end++) {
            dividers.add(text.substring(anchor + 1, end + 1));
        }
        for (int start = anchor - 1; anchor - start <= LONGEST_DIVIDER && isSymbol(text, start); start--) {
            dividers.add(text.substring(start, anchor));
        }
        dividers.removeIf(divider -> !marked && !isUsual(divider) || divider.matches("[-._*\0]+"));
        return dividers;
    }

    private static boolean isUsual(String divider) {
        return divider.matches("[|│┃║,;'\"\\[\\]()\t]{1,3}|[^\\p{ASCII}]{3}");
    }

    private static boolean isSymbol(String text, int at) {
        char c = at >= 0 && at < text.length() ? text.charAt(at) : PrintedLine.WORD;
        return c != PrintedLine.WORD && !PrintedLine.isLetter(c) && !PrintedLine.isDigit(c);
    }

    /** Whether the last divider is followed by a closing bracket, or by more room than the padding of a cell. */
    private static boolean endsInACell(PrintedLine line, String divider) {
        String shape = line.shape();
        if (!line.squeezed().endsWith(divider)
                && isSymbol(line.squeezed(), line.squeezed().length() - 1)) {
            return true;
        }
        boolean padded = shape.contains(divider + " X") || shape.contains(divider + " O") || shape.contains("   ");
        return shape.endsWith(padded ? "  " : " ");
    }
}
