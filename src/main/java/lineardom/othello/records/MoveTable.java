package lineardom.othello.records;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import lineardom.io.UserError;
import lineardom.io.Words;

/**
 * Reads Othello games from a table that a spreadsheet has saved, with one game in each row, as in
 * {@code Ada,Bob,f5d6c3}. It detects the separator and the one column that holds move lists. Columns headed Event,
 * Date, Black or White become the game's tags.
 */
final class MoveTable {
    private static final List<Tag> HEADING_TAGS = List.of(Tag.EVENT, Tag.DATE, Tag.BLACK, Tag.WHITE);

    private final Pattern cellPattern;
    private final List<String> headings;
    private final int column;

    private MoveTable(Pattern cellPattern, List<String> headings, int column) {
        this.cellPattern = cellPattern;
        this.headings = headings;
        this.column = column;
    }

    /**
     * Returns the games if the lines, which are keyed by line number, form such a table. Titles and horizontal rules
     * are not counted as rows.
     */
    static Optional<List<GameReader.UnparsedGame>> gamesIn(NavigableMap<Integer, String> lines, Snapshot start) {
        List<String> above = lines.values().stream()
                .takeWhile(line -> MoveRuns.countIn(line) < 2)
                .toList();
        List<Map.Entry<Integer, String>> rows = lines.entrySet().stream()
                .skip(above.size())
                .filter(row -> row.getValue().chars().anyMatch(Character::isLetterOrDigit))
                .toList();
        // No line contains a line end, so that separator stands for a table of one column.
        return Stream.of("\t", ";", "|", ",", "\n")
                .filter(separator -> maySeparateCells(separator, above, rows.size()))
                .flatMap(separator -> of(separator, above, rows.get(0).getValue()).stream())
                .filter(table -> table.mostHaveMoves(rows))
                .findFirst()
                .map(table -> rows.stream()
                        .map(row ->
                                new GameReader.UnparsedGame(row.getKey(), () -> table.recordOf(row.getValue(), start)))
                        .toList());
    }

    /** Tells whether the separator is worth trying, from the lines above the rows and the number of rows. */
    private static boolean maySeparateCells(String separator, List<String> above, int rowCount) {
        if (above.stream().anyMatch(line -> line.contains(separator))) {
            return rowCount > 0;
        }
        // Otherwise a table needs two rows and nothing above them, except that a single column needs one heading.
        int headingLines = "\n".equals(separator) ? 1 : 0;
        return rowCount > 1 && above.size() == headingLines;
    }

    /** Returns the table that this separator gives, if exactly one cell of the first row holds a move list. */
    private static Optional<MoveTable> of(String separator, List<String> above, String firstRow) {
        String quoted = "(?:\"[^\"]*+\")++";
        String upToSeparator = "[^" + separator + "]*+";
        String cellEnd = "(?:[" + separator + "]|$)";
        Pattern cellPattern =
                Pattern.compile("\\G\\h*?(" + quoted + "|" + upToSeparator + ")" + upToSeparator + cellEnd);
        List<String> cells = cellsOf(firstRow, cellPattern);
        int[] columns = IntStream.range(0, cells.size())
                .filter(at -> MoveRuns.beginsAGame(cells.get(at)) && MoveRuns.countIn(cells.get(at)) > 1)
                .toArray();
        List<String> headings = above.stream()
                .map(line -> cellsOf(line, cellPattern))
                .max(Comparator.comparingLong(words ->
                        words.stream().flatMap(word -> tagOf(word).stream()).count()))
                .orElse(List.of());
        boolean isATable = columns.length == 1 && (firstRow.contains(separator) || "\n".equals(separator));
        return isATable ? Optional.of(new MoveTable(cellPattern, headings, columns[0])) : Optional.empty();
    }

    private static Optional<Tag> tagOf(String heading) {
        return Words.find(heading, Tag.values()).filter(HEADING_TAGS::contains);
    }

    private static List<String> cellsOf(String row, Pattern cellPattern) {
        return cellPattern
                .matcher(row)
                .results()
                .map(found ->
                        Words.trim(found.group(1)).replaceAll("^\"|\"$", "").replace("\"\"", "\""))
                .toList();
    }

    private boolean mostHaveMoves(List<Map.Entry<Integer, String>> rows) {
        return 2 * rows.stream().filter(row -> hasMoves(row.getValue())).count() > rows.size();
    }

    private boolean hasMoves(String row) {
        List<String> cells = cellsOf(row, cellPattern);
        return column < cells.size() && MoveRuns.beginsAGame(cells.get(column));
    }

    private GameRecord recordOf(String row, Snapshot start) {
        List<String> cells = cellsOf(row, cellPattern);
        if (column >= cells.size() || cells.get(column).isEmpty()) {
            throw new UserError("the row has no moves in column " + (column + 1));
        }
        GameRecord game = MoveListReader.recordOf(cells.get(column), start);
        for (int at = 0; at < cells.size(); at++) {
            if (at != column && !MoveRuns.in(cells.get(at)).isEmpty()) {
                throw new UserError("the row has moves in both column " + (column + 1) + " and column " + (at + 1));
            }
            Optional<Tag> tag = at < headings.size() ? tagOf(headings.get(at)) : Optional.empty();
            game = tag.isPresent() ? game.with(tag.get(), cells.get(at)) : game;
        }
        return game;
    }
}
