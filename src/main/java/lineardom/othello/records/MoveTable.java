package lineardom.othello.records;

import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import lineardom.io.UserError;
import lineardom.io.Words;

/** A table with a game in each row, as a spreadsheet saves it. One column holds the move lists. */
final class MoveTable {
    private static final List<Tag> KEPT = List.of(Tag.EVENT, Tag.DATE, Tag.BLACK, Tag.WHITE);

    private final Pattern cell;
    private final List<String> headings;
    private final int column;

    private MoveTable(Pattern cell, List<String> headings, int column) {
        this.cell = cell;
        this.headings = headings;
        this.column = column;
    }

    /** The games of these lines, by their numbers, if they are such a table. */
    static Optional<List<Games.Unread>> gamesIn(NavigableMap<Integer, String> lines, Snapshot start) {
        String first = lines.firstEntry().getValue();
        boolean headed = MoveRuns.in(first).isEmpty() && !MoveRuns.beginsAGame(first);
        NavigableMap<Integer, String> rows = lines.tailMap(lines.firstKey(), !headed);
        // No line has a line end in it, so that mark stands for a table of one column.
        return Stream.of("\t", ";", "|", ",", "\n")
                .filter(mark -> first.contains(mark) || "\n".equals(mark) && headed)
                .filter(mark -> rows.size() > (headed && first.contains(mark) ? 0 : 1))
                .flatMap(mark -> of(mark, headed ? first : "", rows.firstEntry().getValue()).stream())
                .filter(table ->
                        2 * rows.values().stream().filter(table::hasMoves).count() > rows.size())
                .findFirst()
                .map(table -> rows.entrySet().stream()
                        .map(row -> new Games.Unread(row.getKey(), () -> table.recordOf(row.getValue(), start)))
                        .toList());
    }

    private static Optional<MoveTable> of(String mark, String heading, String firstRow) {
        Pattern cell =
                Pattern.compile("\\G\\h*?((?:\"[^\"]*+\")++|[^" + mark + "]*+)[^" + mark + "]*+(?:[" + mark + "]|$)");
        List<String> cells = cellsOf(firstRow, cell);
        int[] columns = IntStream.range(0, cells.size())
                .filter(at -> MoveRuns.beginsAGame(cells.get(at)) && MoveRuns.countIn(cells.get(at)) > 1)
                .toArray();
        return columns.length == 1
                ? Optional.of(new MoveTable(cell, cellsOf(heading, cell), columns[0]))
                : Optional.empty();
    }

    private static List<String> cellsOf(String row, Pattern cell) {
        return cell.matcher(row)
                .results()
                .map(found ->
                        Words.trim(found.group(1)).replaceAll("^\"|\"$", "").replace("\"\"", "\""))
                .toList();
    }

    private boolean hasMoves(String row) {
        List<String> cells = cellsOf(row, cell);
        return column < cells.size() && MoveRuns.beginsAGame(cells.get(column));
    }

    private GameRecord recordOf(String row, Snapshot start) {
        List<String> cells = cellsOf(row, cell);
        if (column >= cells.size() || cells.get(column).isEmpty()) {
            throw new UserError("the row has no moves in column " + (column + 1));
        }
        GameRecord game = ListedGames.recordOf(cells.get(column), start);
        for (int at = 0; at < Math.min(headings.size(), cells.size()); at++) {
            if (at != column && !MoveRuns.in(cells.get(at)).isEmpty()) {
                throw new UserError("the row has moves in both column " + (column + 1) + " and column " + (at + 1));
            }
            Optional<Tag> tag = Words.find(headings.get(at), Tag.values()).filter(KEPT::contains);
            game = tag.isPresent() ? game.with(tag.get(), cells.get(at)) : game;
        }
        return game;
    }
}
