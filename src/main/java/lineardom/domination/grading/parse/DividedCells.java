package lineardom.domination.grading.parse;

import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import lineardom.domination.grading.expected.Grid;
import lineardom.io.Echo;

/**
 * Parses rows of a student's board in which an empty cell is only the space between two dividers, such as
 * {@code | X |   | O |} or {@code [X][ ][O]}.
 *
 * @param divider what stands between two cells, without its spaces
 * @param opening how many dividers stand before the first cell, as the frame and at the end of a prefix
 * @param closing how many stand after the last cell
 */
record DividedCells(CellSymbols cellSymbols, String divider, int opening, int closing) implements RowFormat {
    @Override
    public Optional<Row> rowIn(String line) {
        if (line.indexOf(divider.charAt(0)) < 0) {
            return Optional.empty();
        }
        String text = cellSymbols.withoutZerosInNumbers(line).replace(" ", "");
        List<Row> runs = new ArrayList<>();
        for (int at = 0; at < text.length(); ) {
            Row run = runAt(text, at);
            if (run.size() > 1) {
                runs.add(run);
            }
            at = run.size() > 1 ? run.end() : at + 1;
        }
        return Row.longestOf(runs, text).filter(run -> !touchesAZero(run, text)).flatMap(this::withoutTheFrame);
    }

    @Override
    public String describe() {
        return cellSymbols.describeMarks() + ", empty cells blank, with " + Echo.quoted(divider) + " between cells";
    }

    /** Reads cells from {@code start} for as long as a divider follows each one. */
    private Row runAt(String text, int start) {
        ByteArrayOutputStream cells = new ByteArrayOutputStream();
        for (int at = start; ; at += divider.length()) {
            byte cell = cellSymbols.cellAt(text, at);
            at += cell == 0 ? 0 : cellSymbols.widthOf(cell);
            cells.write(cell == 0 ? Grid.EMPTY : cell);
            if (!text.startsWith(divider, at)) {
                return Row.of(cells.toByteArray(), start, at);
            }
        }
    }

    /** A zero right beside the run may be a mark in its first or last cell, which must not be read as empty. */
    private static boolean touchesAZero(Row run, String text) {
        return text.substring(0, run.start()).matches("(.*\\D)?0") || text.startsWith("0", run.end());
    }

    /**
     * The room outside the frame is not a cell. More dividers may open a row than close it only after a label or a
     * prefix, or else a board that is shifted by one column could be read as a right one.
     */
    private Optional<Row> withoutTheFrame(Row run) {
        int end = run.size() - closing;
        if (end - opening < 2 || opening > closing && run.start() == 0) {
            return Optional.empty();
        }
        for (int at = 0; at < run.size(); at++) {
            if ((at < opening || at >= end) && run.cells()[at] != Grid.EMPTY) {
                return Optional.empty();
            }
        }
        return Optional.of(run.part(opening, end));
    }
}
