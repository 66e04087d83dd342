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

    /** The games of these lines, by their numbers, if they are such a table. Titles and ruled lines are no rows. */
    static Optional<List<Games.Unread>> gamesIn(NavigableMap<Integer, String> lines, Snapshot start) {
        List<String> above = lines.values().stream()
                .takeWhile(line -> MoveRuns.countIn(line) < 2)
                .toList();
        List<Map.Entry<Integer, String>> rows = lines.entrySet().stream()
                .skip(above.size())
                .filter(row -> row.getValue().chars().anyMatch(Character::isLetterOrDigit))
                .toList();
        // No line has a line end in it, so that mark stands for a table of one column.
        return Stream.of("\t", ";", "|", ",", "\n")
                .filter(mark -> above.stream().anyMatch(line -> line.contains(mark))
                        ? !rows.isEmpty()
                        : rows.size() > 1 && above.size() == ("\n".equals(mark) ? 1 : 0))
                .flatMap(mark -> of(mark, above, rows.get(0).getValue()).stream())
                .filter(table -> 2
                                * rows.stream()
                                        .map(Map.Entry::getValue)
                                        .filter(table::hasMoves)
                                        .count()
                        > rows.size())
                .findFirst()
                .map(table -> rows.stream()
                        .map(row -> new Games.Unread(row.getKey(), () -> table.recordOf(row.getValue(), start)))
                        .toList());
    }

    private static Optional<MoveTable> of(String mark, List<String> above, String firstRow) {
        Pattern cell =
                Pattern.compile("\\G\\h*?((?:\"[^\"]*+\")++|[^" + mark + "]*+)[^" + mark + "]*+(?:[" + mark + "]|$)");
        List<String> cells = cellsOf(firstRow, cell);
        int[] columns = IntStream.range(0, cells.size())
                .filter(at -> MoveRuns.beginsAGame(cells.get(at)) && MoveRuns.countIn(cells.get(at)) > 1)
                .toArray();
        List<String> headings = above.stream()
                .map(line -> cellsOf(line, cell))
                .max(Comparator.comparingLong(words ->
                        words.stream().flatMap(word -> tagOf(word).stream()).count()))
                .orElse(List.of());
        boolean isATable = columns.length == 1 && (firstRow.contains(mark) || "\n".equals(mark));
        return isATable ? Optional.of(new MoveTable(cell, headings, columns[0])) : Optional.empty();
    }

    private static Optional<Tag> tagOf(String heading) {
        return Words.find(heading, Tag.values()).filter(KEPT::contains);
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
