package lineardom.io;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.Stream;

/** Formats a plain-text table, with columns two spaces apart. Wide characters line up, and no cell is shortened. */
public final class TextTable {
    private final List<Column> columns;

    /** The side of a column that its cells are pushed to. */
    public enum Align {
        LEFT,
        RIGHT
    }

    /** A column, which is at least as wide as {@code leastWidth}. */
    public record Column(String heading, Align align, int leastWidth) {
        public static Column left(String heading, int leastWidth) {
            return new Column(heading, Align.LEFT, leastWidth);
        }

        public static Column right(String heading, int leastWidth) {
            return new Column(heading, Align.RIGHT, leastWidth);
        }
    }

    public TextTable(Column... columns) {
        this.columns = List.of(columns);
    }

    /** Returns a line of headings and then a line for each row. A column grows to fit its widest cell. */
    public List<String> lines(Stream<? extends List<?>> rows) {
        List<List<?>> all = new ArrayList<>();
        all.add(columns.stream().map(Column::heading).toList());
        rows.forEach(all::add);
        int[] widths = leastWidths();
        for (List<?> row : all) {
            Arrays.setAll(
                    widths,
                    column -> Math.max(
                            widths[column], Columns.widthOf(row.get(column).toString())));
        }
        return all.stream().map(row -> line(row, widths)).toList();
    }

    /** Returns one row at the least widths, for a listing that is printed before its later rows are known. */
    public String line(List<?> row) {
        return line(row, leastWidths());
    }

    private String line(List<?> row, int[] widths) {
        StringJoiner line = new StringJoiner("  ");
        for (int column = 0; column < widths.length; column++) {
            String cell = row.get(column).toString();
            String padding = " ".repeat(Math.max(0, widths[column] - Columns.widthOf(cell)));
            line.add(columns.get(column).align() == Align.LEFT ? cell + padding : padding + cell);
        }
        return line.toString().stripTrailing();
    }

    private int[] leastWidths() {
        return columns.stream().mapToInt(Column::leastWidth).toArray();
    }
}
