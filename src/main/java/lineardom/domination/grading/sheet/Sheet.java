package lineardom.domination.grading.sheet;

import static java.util.stream.Collectors.joining;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import de.siegmar.fastcsv.writer.QuoteStrategy;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import lineardom.io.Echo;
import lineardom.io.FileNames;
import lineardom.io.TextFiles;
import lineardom.io.TextLines;
import lineardom.io.UserError;
import lineardom.io.Words;

/**
 * A CSV table of grades or decisions that a grader may edit in a spreadsheet between runs. Whatever they typed is
 * written back cell for cell, with the same separator.
 */
public final class Sheet {
    private static final String SEPARATORS = ",;\t";

    /** A spreadsheet would run a cell that starts like a formula. An apostrophe before it keeps it text. */
    private static final Pattern FORMULA = Pattern.compile("\\s*[=+@-]");

    /** This sentinel line is appended before parsing. If it ends up inside a cell, a quote was never closed. */
    private static final String END = "\uFFFF";

    private final String name;
    private final char separator;
    private final List<String> headings;
    private final List<Row> rows = new ArrayList<>();

    /** {@link #add} is given its cells in this order of headings, though the grader may have moved the columns. */
    private List<String> usualOrder = List.of();

    /** A row, whose cells are found by their heading in any letter case. */
    public final class Row {
        private final int line;
        private final List<String> cells;

        private Row(int line, List<String> cells) {
            this.line = line;
            this.cells = new ArrayList<>(cells);
        }

        /** A cell beyond the headings usually comes from a separator that was typed without quotes. */
        public boolean hasExtraCells() {
            return cells.stream().skip(headings.size()).anyMatch(cell -> !cell.isBlank());
        }

        /** Returns the cell without the spaces around it, or an empty string if there is none. */
        public String get(String heading) {
            return get(columnOf(heading));
        }

        public String get(int column) {
            String cell = column >= 0 && column < cells.size()
                    ? Words.trim(cells.get(column)).strip()
                    : "";
            boolean guarded =
                    cell.startsWith("'") && FORMULA.matcher(cell.substring(1)).lookingAt();
            return guarded ? cell.substring(1) : cell;
        }

        public void set(String heading, String text) {
            set(columnOf(heading), text);
        }

        public void set(int column, String text) {
            while (cells.size() <= column) {
                cells.add("");
            }
            cells.set(column, escapedForSpreadsheets(text));
        }

        /** Returns an error that names this row's file and line. */
        public UserError refusal(String cause) {
            return new UserError(cause).at(name, line);
        }
    }

    /** Makes an empty table. */
    public Sheet(String... headings) {
        this("", ',', Stream.of(headings).map(Sheet::escapedForSpreadsheets).toList());
    }

    private Sheet(String name, char separator, List<String> headings) {
        this.name = name;
        this.separator = separator;
        this.headings = headings;
    }

    /** Reads a table of ours that the grader may have edited, or makes a new one if there is no such file yet. */
    public static Sheet readOrCreate(Path file, String... headings) {
        Sheet sheet = Files.exists(file) ? read(file) : new Sheet();
        if (sheet.headings.isEmpty()) {
            return new Sheet(headings);
        }
        sheet.usualOrder = List.of(headings);
        for (String heading : headings) {
            if (sheet.headings.stream()
                            .filter(other -> other.strip().equalsIgnoreCase(heading))
                            .count()
                    > 1) {
                throw new UserError("two columns are called \"" + heading + "\"").at(sheet.name, 1);
            }
            if (sheet.columnOf(heading) < 0) {
                throw new UserError("the column \"" + heading + "\" is missing; the first row must have the headings "
                                + String.join(", ", headings))
                        .at(sheet.name, 1);
            }
        }
        return sheet;
    }

    /** Reads a table. Its separator is taken to be the first comma, semicolon or tab in it. */
    public static Sheet read(Path file) {
        String name = FileNames.show(file);
        String text;
        try (TextLines lines = TextFiles.stream(file, TextLines.MAX_BYTES / 64)) {
            text = Stream.generate(lines::readLine).takeWhile(Objects::nonNull).collect(joining("\n"));
        }
        // Excel may write a first line that only names the separator.
        text = text.replaceFirst("^\"?sep=.\"?(?=\n)", "");
        char separator = (char)
                text.chars().filter(c -> SEPARATORS.indexOf(c) >= 0).findFirst().orElse(',');
        Sheet sheet = new Sheet(name, separator, new ArrayList<>());
        CsvReader.CsvReaderBuilder reader = CsvReader.builder()
                .fieldSeparator(separator)
                .allowExtraFields(true)
                .allowMissingFields(true);
        try {
            for (CsvRecord record : reader.ofCsvRecord(text + "\n" + END)) {
                if (record.getFields().equals(List.of(END))) {
                    break;
                } else if (String.join("", record.getFields()).endsWith(END)) {
                    throw new UserError("a quote is opened and never closed")
                            .at(name, (int) record.getStartingLineNumber());
                } else if (!sheet.headings.isEmpty()) {
                    sheet.rows.add(sheet.new Row((int) record.getStartingLineNumber(), record.getFields()));
                } else if (!String.join("", record.getFields()).isBlank()) {
                    sheet.headings.addAll(record.getFields());
                }
            }
        } catch (CsvParseException malformed) {
            Throwable cause = malformed.getCause() == null ? malformed : malformed.getCause();
            throw new UserError("this is not a CSV table (" + Echo.shortened(cause.getMessage(), 150) + ")")
                    .at(name, sheet.rows.isEmpty() ? 2 : sheet.rows.get(sheet.rows.size() - 1).line + 1);
        }
        return sheet;
    }

    public List<String> headings() {
        return headings;
    }

    public List<Row> rows() {
        return rows;
    }

    /** Adds a row with the given cells, and empty ones after them. */
    public Row add(Object... cells) {
        Row row = new Row(0, Collections.nCopies(headings.size(), ""));
        for (int at = 0; at < cells.length; at++) {
            row.set(usualOrder.isEmpty() ? at : columnOf(usualOrder.get(at)), cells[at].toString());
        }
        rows.add(row);
        return row;
    }

    /** Returns the CSV text. It starts with a byte-order mark, which Excel needs for UTF-8, only if it is not ASCII. */
    public String text() {
        StringWriter text = new StringWriter();
        QuoteStrategy anySeparator = new QuoteStrategy() {
            @Override
            public boolean quoteValue(int line, int column, String value) {
                return value.contains(";") || value.contains(",");
            }
        };
        try (CsvWriter writer = CsvWriter.builder()
                .fieldSeparator(separator)
                .lineDelimiter(LineDelimiter.LF)
                .commentCharacter('\0')
                .quoteStrategy(anySeparator)
                .build(text)) {
            writer.writeRecord(headings);
            rows.forEach(row -> writer.writeRecord(row.cells));
        } catch (IOException impossibleForAString) {
            throw new UncheckedIOException(impossibleForAString);
        }
        return (text.toString().chars().allMatch(c -> c < 0x80) ? "" : "\uFEFF") + text;
    }

    /** Returns -1 if there is no such heading. */
    public int columnOf(String heading) {
        return IntStream.range(0, headings.size())
                .filter(column -> headings.get(column).strip().equalsIgnoreCase(heading))
                .findFirst()
                .orElse(-1);
    }

    private static String escapedForSpreadsheets(String cell) {
        String escaped = Echo.escaped(cell);
        return FORMULA.matcher(escaped).lookingAt() ? "'" + escaped : escaped;
    }
}
