package lineardom.othello.records;

import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;
import lineardom.io.Echo;
import lineardom.io.TextLines;
import lineardom.io.UserError;
import lineardom.io.Words;
import lineardom.othello.rules.Square;

/**
 * A game on each line, as its moves, perhaps after a position to start from. A numbered game may go on over more
 * lines.
 */
public final class ListedGames implements Games {
    private static final int MOST_GAMES = 100_000;
    private static final String MOVE = "([a-h][1-8]|pass|pa|ps|--)";

    /** A number past 1 with only a move or two, since a number with more is that of another game. */
    private static final Pattern GOES_ON =
            Pattern.compile("(?i)([2-9]|[1-9]\\d)[.)]\\h*" + MOVE + "([\\h,-]*" + MOVE + ")?\\h*(\\d+[.)].*)?");

    private final Iterator<Map.Entry<Integer, String>> lines;
    private final Snapshot start;

    /** Reads all the lines first, so that too many are refused at once. */
    ListedGames(TextLines source, Snapshot start) {
        TreeMap<Integer, String> games = new TreeMap<>();
        for (String line = source.readLine(); line != null; line = source.readLine()) {
            String text = Words.trim(Words.withoutComment(line).split("%", 2)[0]);
            boolean numbered = !games.isEmpty()
                    && games.lastEntry().getValue().startsWith("1")
                    && games.lastEntry().getValue().length() < TextLines.MAX_LINE;
            if (!text.isEmpty()) {
                games.merge(
                        numbered && GOES_ON.matcher(text).matches() ? games.lastKey() : source.number(),
                        text,
                        (first, rest) -> first + " " + rest);
            }
            if (games.size() > MOST_GAMES) {
                throw source.locate(new UserError("more games than the limit of 100,000"));
            }
        }
        if (games.isEmpty()) {
            throw source.locate(new UserError("the file has no games"));
        }
        this.lines = games.entrySet().iterator();
        this.start = start;
    }

    /** Whether a line is meant for a game or a position, and not for a name. */
    static boolean looksLikeOne(String line) {
        return line.matches("(?i)[\\P{L}]*[a-h][1-8]([\\P{L}]*|[\\P{L}]*[a-hp][1-8as].*)") || PositionText.begins(line);
    }

    public static GameRecord recordOf(String line, Snapshot start) {
        if (PositionText.begins(line)) {
            long blocked = start.bits().unplayable();
            Moves moves = new Moves(PositionText.read(
                    line,
                    Square.ALL.stream()
                            .filter(square -> (blocked >>> square.index() & 1) != 0)
                            .toList()));
            // In OBF what follows a position is scores, not play.
            String rest = line.contains(";") ? line.substring(line.indexOf(';')) : "";
            moves.read(rest.matches(".*[:+].*") ? "" : rest);
            return moves.toRecord(Map.of(), Optional.empty(), List.of());
        }
        Moves moves = new Moves(start);
        moves.read(line);
        if (moves.isEmpty() && !line.matches("[\\h,]*")) {
            throw moves.atNextMove(Echo.quoted(line) + " is not a square; expected a1 to h8");
        }
        return moves.toRecord(Map.of(), Optional.empty(), List.of());
    }

    @Override
    public Optional<Unread> next() {
        return lines.hasNext()
                ? Optional.of(lines.next())
                        .map(line -> new Unread(line.getKey(), () -> recordOf(line.getValue(), start)))
                : Optional.empty();
    }
}
