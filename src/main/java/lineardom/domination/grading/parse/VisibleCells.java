package lineardom.domination.grading.parse;

import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import lineardom.domination.grading.expected.Grid;
import lineardom.io.Echo;

/**
 * Parses rows of a student's board in which an empty cell has a token of its own: {@code X . . O}, {@code X--O}, {@code
 * ['X', None, 'O']}. Any symbols may stand between the cells if they are the same each time, but a word or a number
 * ends the row.
 */
record VisibleCells(CellSymbols cellSymbols, Spacing spacing) implements RowFormat {
    /** How the cells are set apart. */
    enum Spacing {
        SEPARATED,
        ADJACENT,
        /**
         * Cells are separated, and follow a logger's prefix whose dash looks like an empty cell: {@code INFO - X - O}.
         */
        AFTER_A_DASH
    }

    @Override
    public Optional<Row> rowIn(String line) {
        List<Row> runs = new ArrayList<>();
        ByteArrayOutputStream cells = new ByteArrayOutputStream();
        int start = 0;
        int end = 0;
        String gap = "";
        for (int at = 0; at <= line.length(); ) {
            if (at < line.length() && line.charAt(at) == ' ') {
                at++;
                continue;
            }
            Row adjacent = adjacentCellsAt(line, at);
            boolean standsAlone = adjacent != null && adjacent.size() == 1 && !isAFullStop(line, at);
            boolean isACell = standsAlone && spacing != Spacing.ADJACENT;
            boolean isASymbol = adjacent == null && at < line.length() && !LineShape.isLetterOrDigit(line.charAt(at));
            String symbols = isACell && cells.size() > 0 ? LineShape.symbolsIn(line, end, at) : "";
            boolean endsTheRun = isACell ? cells.size() > 1 && !symbols.equals(gap) : !isASymbol;
            if (cells.size() > 0 && endsTheRun) {
                runs.add(new Row(cells.toByteArray(), start, end, gap, "", ""));
                cells.reset();
            }
            if (isACell) {
                start = cells.size() == 0 ? at : start;
                gap = symbols;
                end = adjacent.end();
                cells.write(adjacent.cells()[0]);
            }
            if (adjacent != null && spacing == Spacing.ADJACENT) {
                runs.add(adjacent);
            }
            at = adjacent == null ? LineShape.endOfToken(line, at) : adjacent.end();
        }
        Optional<Row> row = Row.longestOf(runs, line);
        return spacing == Spacing.AFTER_A_DASH ? row.flatMap(VisibleCells::withoutTheDash) : row;
    }

    @Override
    public String describe() {
        String empty = CellSymbols.NOTHING.equals(cellSymbols.empty()) ? "blank" : Echo.quoted(cellSymbols.empty());
        return cellSymbols.describeMarks() + ", empty cells " + empty
                + (spacing == Spacing.ADJACENT ? ", with nothing between cells" : "");
    }

    /**
     * Returns the touching cells that start here, or null. A letter inside a word, like the x of "xray", is no cell.
     */
    private Row adjacentCellsAt(String line, int start) {
        int count = 0;
        int end = start;
        int at = start;
        for (int cells = 1; at < line.length() && cellSymbols.cellAt(line, at) != 0; cells++) {
            at += cellSymbols.widthOf(cellSymbols.cellAt(line, at));
            if (at == line.length() || !LineShape.continuesAToken(line, at)) {
                count = cells;
                end = at;
            }
        }
        if (count == 0) {
            return null;
        }
        byte[] cells = new byte[count];
        at = start;
        for (int cell = 0; cell < count; cell++) {
            cells[cell] = cellSymbols.cellAt(line, at);
            at += cellSymbols.widthOf(cells[cell]);
        }
        return Row.of(cells, start, end);
    }

    /** The dot of a label such as {@code 1.} is not an empty cell. */
    private static boolean isAFullStop(String line, int at) {
        return line.charAt(at) == '.' && at > 0 && LineShape.isLetterOrDigit(line.charAt(at - 1));
    }

    private static Optional<Row> withoutTheDash(Row row) {
        return row.words().isEmpty() || row.cells()[0] != Grid.EMPTY
                ? Optional.empty()
                : Optional.of(row.part(1, row.size()));
    }
}
