package lineardom.domination.grading.parse;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import lineardom.domination.grading.expected.Grid;
import lineardom.io.Words;

/**
 * Parses rows of a student's board in which an empty cell is only spaces, such as {@code X   O}, perhaps in a frame or
 * after a label. A cell is known only by its distance from the row's end, so every row must keep its width.
 *
 * @param width the length of the stretch of marks and spaces
 * @param step the distance from one cell to the next
 * @param tail the number of spaces after the last cell
 */
record SpacedCells(CellSymbols cellSymbols, int size, int width, int step, int tail) implements RowFormat {
    private static final int LONGEST_STEP = 5;
    private static final int LONGEST_INDENT = 12;

    /** Returns the formats under which the line is a row of one of the sizes, those with the least spare room first. */
    static List<SpacedCells> fitting(String line, CellSymbols cellSymbols, Set<Integer> sizes) {
        List<SpacedCells> found = new ArrayList<>();
        Row stretch = longestStretch(line, cellSymbols);
        int width = stretch.end() - stretch.start();
        for (int size : sizes) {
            for (int step = 1; step <= LONGEST_STEP && size > 1; step++) {
                for (int tail = 0; tail <= step + 1; tail++) {
                    SpacedCells format = new SpacedCells(cellSymbols, size, width, step, tail);
                    if (format.indent() >= 0
                            && format.indent() <= LONGEST_INDENT
                            && format.rowIn(line).isPresent()) {
                        found.add(format);
                    }
                }
            }
        }
        boolean framed = stretch.end() < line.length();
        found.sort(Comparator.comparingInt((SpacedCells format) -> format.indent() + format.tail)
                .thenComparingInt(format -> framed ? Math.abs(format.indent() - format.tail) : format.tail));
        return found;
    }

    @Override
    public Optional<Row> rowIn(String line) {
        Row stretch = longestStretch(line, cellSymbols);
        int first = stretch.end() - width + indent();
        int length = stretch.end() - stretch.start();
        if (first < stretch.start() || length > width + 1) {
            return Optional.empty();
        }
        byte[] cells = new byte[size];
        Arrays.fill(cells, Grid.EMPTY);
        for (int at = stretch.start(); at < stretch.end(); at++) {
            if (line.charAt(at) != ' ') {
                if (at < first || (at - first) % step != 0 || (at - first) / step >= size) {
                    return Optional.empty();
                }
                cells[(at - first) / step] = cellSymbols.cellAt(line, at);
            }
        }
        // A prompt may leave one space more, or take the place of the indent.
        return Row.longestOf(List.of(Row.of(cells, stretch.start(), stretch.end())), line)
                .filter(row -> length == width || !row.words().isEmpty());
    }

    @Override
    public String describe() {
        return cellSymbols.describeMarks() + ", empty cells blank, with a cell every "
                + Words.count(step, "column", "columns");
    }

    private int indent() {
        return width - tail - (size - 1) * step - 1;
    }

    /** Finds the longest stretch of marks and spaces, as a row with no cells yet. */
    private static Row longestStretch(String text, CellSymbols cellSymbols) {
        String line = cellSymbols.withoutZerosInNumbers(text);
        Row longest = Row.of(new byte[0], 0, 0);
        int start = 0;
        for (int at = 0; at <= line.length(); at++) {
            if (at == line.length() || line.charAt(at) != ' ' && cellSymbols.cellAt(line, at) == 0) {
                boolean isTheIndentOfText = start == 0
                        && line.substring(0, at).isBlank()
                        && line.chars().anyMatch(Character::isLetter);
                longest = !isTheIndentOfText && at - start >= longest.end() - longest.start()
                        ? Row.of(longest.cells(), start, at)
                        : longest;
                start = at + 1;
            }
        }
        return longest;
    }
}
