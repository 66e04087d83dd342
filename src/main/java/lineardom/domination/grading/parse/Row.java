package lineardom.domination.grading.parse;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import lineardom.domination.grading.expected.Grid;

/**
 * A run of cells that was found on one line of a student's output, and that may be a row of a board. The text around
 * the cells is kept, since it is alike for the rows of one board. "Unusual" symbols are those that are not common
 * separators such as spaces, commas and bars.
 *
 * @param start where the run starts in the line
 * @param end where it ends
 * @param gap the unusual symbols between its cells, which tell a row from a ruled line such as {@code +---+---+}
 * @param frame the unusual symbols before and after it
 * @param words the letters of the line outside the run, which are the same for all rows of a board unless the first
 *     follows a prompt
 */
record Row(byte[] cells, int start, int end, String gap, String frame, String words) {
    /** A run needs this many cells to suggest a row. Shorter ones occur in ordinary text, such as {@code X, O}. */
    static final int FEWEST_CELLS = 3;

    static Row of(byte[] cells, int start, int end) {
        return new Row(cells, start, end, "", "", "");
    }

    /**
     * The longest of a line's runs is its row. There is none if another run is as long, as in {@code --- Play 1 ---},
     * or if another has marks, as when two boards stand side by side.
     */
    static Optional<Row> longestOf(List<Row> runs, String line) {
        Row longest = null;
        for (Row run : runs) {
            longest = longest == null || run.size() > longest.size() ? run : longest;
        }
        for (Row run : runs) {
            boolean mayBeARowToo = run.size() == longest.size() || run.size() >= FEWEST_CELLS && run.hasMarks();
            if (run != longest && mayBeARowToo) {
                return Optional.empty();
            }
        }
        return Optional.ofNullable(longest).map(row -> row.surroundedBy(line));
    }

    int size() {
        return cells.length;
    }

    /** Returns the same row with only the cells from {@code from} up to {@code to}. */
    Row part(int from, int to) {
        return new Row(Arrays.copyOfRange(cells, from, to), start, end, gap, frame, words);
    }

    int marks() {
        int marks = 0;
        for (byte cell : cells) {
            marks += cell == Grid.EMPTY ? 0 : 1;
        }
        return marks;
    }

    boolean hasMarks() {
        return marks() > 0;
    }

    private Row surroundedBy(String line) {
        StringBuilder letters = new StringBuilder();
        for (int at = 0; at < line.length(); at++) {
            if ((at < start || at >= end) && LineShape.isLetter(line.charAt(at))) {
                letters.append(line.charAt(at));
            }
        }
        String around = LineShape.symbolsIn(line, 0, start) + " " + LineShape.symbolsIn(line, end, line.length());
        return new Row(cells, start, end, gap, around, letters.toString());
    }
}
