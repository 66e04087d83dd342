package lineardom.domination.grading.printout;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Rows of nothing but marks and spaces, perhaps in a frame or after a label. A cell is known by its place, counted from
 * the row's end, so every row must keep its width.
 *
 * @param step the distance from one cell to the next
 * @param tail the spaces after the last cell
 */
record SpacedCells(int size, int width, int step, int tail) implements Layout {
    private static final int LONGEST_STEP = 5;
    private static final int LONGEST_INDENT = 12;

    /** A narrower row before words is too likely to be the spaces between them. */
    private static final int NARROWEST_BEFORE_WORDS = 7;

    /** The layouts under which the line is a row, those that leave the least room unexplained first. */
    static List<Layout> suggestedBy(PrintedLine line, Set<Integer> sizes) {
        String text = line.shape();
        List<SpacedCells> found = new ArrayList<>();
        for (int start = 0; start < text.length(); start = endOfRoom(text, start) + 1) {
            String room = text.substring(start, endOfRoom(text, start));
            for (int size : sizes) {
                for (int step = 1; step <= LONGEST_STEP && size > 1 && (size - 1) * step < room.length(); step++) {
                    for (int tail = 0; tail <= step + 1; tail++) {
                        SpacedCells layout = new SpacedCells(size, room.length(), step, tail);
                        int indent = layout.indent();
                        boolean plausible = room.isBlank() ? indent + tail <= step : indent <= LONGEST_INDENT;
                        if (indent >= 0 && plausible && layout.rowIn(line).isPresent()) {
                            found.add(layout);
                        }
                    }
                }
            }
        }
        boolean framed = !text.isEmpty() && !isRoom(text.charAt(text.length() - 1));
        found.sort(Comparator.comparingInt((SpacedCells layout) -> layout.indent() + layout.tail)
                .thenComparingInt(layout -> framed ? Math.abs(layout.indent() - layout.tail) : layout.tail));
        return List.copyOf(found);
    }

    /** A prompt may leave one space more, or take the place of the indent. */
    @Override
    public Optional<byte[]> rowIn(PrintedLine line) {
        String text = line.shape();
        Optional<byte[]> row = Optional.empty();
        for (int start = 0; start < text.length(); ) {
            int end = endOfRoom(text, start);
            int first = end - width + indent();
            boolean fits = line.words().isEmpty() ? end - start == width : first >= start && end - start <= width + 1;
            if (fits && (width >= NARROWEST_BEFORE_WORDS || text.length() - end <= 1)) {
                row = cellsIn(text.substring(start, end), first - start);
            }
            start = end + 1;
        }
        return row.filter(cells -> !line.words().isEmpty() || new Row(cells, 0).marks() >= line.marks());
    }

    private Optional<byte[]> cellsIn(String room, int first) {
        byte[] row = new byte[size];
        Arrays.fill(row, Grid.EMPTY);
        for (int at = 0; at < room.length(); at++) {
            if (room.charAt(at) != ' ') {
                if (at < first || (at - first) % step != 0 || (at - first) / step >= size) {
                    return Optional.empty();
                }
                row[(at - first) / step] = Layout.cellOf(room.charAt(at));
            }
        }
        return Optional.of(row);
    }

    @Override
    public String look() {
        return " ".repeat(step);
    }

    private int indent() {
        return width - tail - (size - 1) * step - 1;
    }

    /** A room is a stretch of marks and spaces. */
    private static int endOfRoom(String text, int start) {
        int end = start;
        while (end < text.length() && isRoom(text.charAt(end))) {
            end++;
        }
        return end;
    }

    private static boolean isRoom(char c) {
        return c == ' ' || PrintedLine.isCell(c);
    }
}
