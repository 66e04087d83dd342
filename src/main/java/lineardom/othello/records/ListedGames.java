package lineardom.othello.records;

import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import lineardom.io.Echo;
import lineardom.io.TextLines;
import lineardom.io.UserError;
import lineardom.io.Words;

/**
 * A game on each line, as its moves, perhaps after a position to start from. A numbered game may go on over more
 * lines. With words about, the lists must be a column of a table, or there must be only one.
 */
public final class ListedGames implements Games {
    static final String AMONG_WORDS = "the moves are taken from among other words";

    private static final int MOST_GAMES = 100_000;

    /** With no spaces or passes: a move or two to each number, since a number with more is that of a whole game. */
    private static final Pattern NUMBERED = Pattern.compile("(?i)1(?:[.)]++|(?=[a-h]))(?:[a-h][1-8]){0,2}+"
            + "(?:(?:[1-9]\\d|[2-9])(?:[.)]++|(?=[a-h]))(?:[a-h][1-8]){0,2}+){0,70}(?:[a-h]|[\\d/*]*)");

    private final Iterator<Unread> games;

    /** Reads all the lines first, so that too many are refused at once. */
    ListedGames(TextLines source, Snapshot start) {
        TreeMap<Integer, String> lines = new TreeMap<>();
        for (String line = source.readLine(); line != null; line = source.readLine()) {
            String text = withoutRemark(line);
            if (!text.isEmpty()
                    && !lines.isEmpty()
                    && goesOn(withoutRemark(lines.lastEntry().getValue()), text)) {
                lines.put(lines.lastKey(), withoutRemark(lines.lastEntry().getValue()) + " " + text);
            } else if (!text.isEmpty()) {
                lines.put(source.number(), Words.trim(line));
            }
            // A table has a line more, for its heading.
            if (lines.size() > MOST_GAMES
                    && (lines.size() > MOST_GAMES + 1
                            || isPlain(lines.firstEntry().getValue()))) {
                throw source.locate(new UserError("more games than the limit of 100,000"));
            }
        }
        if (lines.isEmpty()) {
            throw source.locate(new UserError("the file has no games"));
        }
        Optional<List<Unread>> wordy = lines.values().stream().allMatch(ListedGames::isPlain)
                ? Optional.empty()
                : MoveTable.gamesIn(lines, start).or(() -> amongWords(lines, start));
        this.games = wordy.orElseGet(() -> lines.entrySet().stream()
                        .map(line -> new Unread(line.getKey(), () -> recordOf(withoutRemark(line.getValue()), start)))
                        .toList())
                .iterator();
    }

    /** Whether a line is more of the numbered game so far, wherever that was broken. */
    static boolean goesOn(String game, String line) {
        return game.stripLeading().startsWith("1")
                && game.length() < TextLines.MAX_LINE
                && !line.isEmpty()
                && NUMBERED.matcher(
                                (game + " " + line).replaceAll("[\\h,!?-]", "").replaceAll("(?i)pass|pas?|ps?", ""))
                        .matches();
    }

    private static String withoutRemark(String line) {
        return Words.trim(Words.withoutComment(line).split("%", 2)[0]);
    }

    private static boolean isPlain(String line) {
        return PositionText.begins(line) || !MoveRuns.hasWords(withoutRemark(line));
    }

    /** Empty unless there is one list, and no other line that is meant for one. */
    private static Optional<List<Unread>> amongWords(TreeMap<Integer, String> lines, Snapshot start) {
        String text = String.join("\n", lines.values());
        List<MatchResult> runs = MoveRuns.in(text);
        if (runs.isEmpty()) {
            return Optional.empty();
        }
        MatchResult run = runs.get(0);
        List<Integer> numbers = List.copyOf(lines.keySet());
        int line = numbers.get(text.substring(0, run.start()).split("\n", -1).length - 1);
        String after = text.substring(run.end());
        boolean alone = runs.size() == 1
                && MoveRuns.countIn(after.split("\n", 2)[0]) == 0
                && (text.substring(0, run.start()) + "\n" + after).lines().noneMatch(MoveRuns::beginsAGame);
        if (alone) {
            return Optional.of(List.of(new Unread(line, () -> recordOf(run.group(), start), AMONG_WORDS)));
        }
        return MoveRuns.beginsAGame(lines.firstEntry().getValue())
                ? Optional.empty()
                : Optional.of(List.of(Unread.refused(
                        line, "there are more moves among these words than one list; put each game alone on a line")));
    }

    /** From the first start where the line is legal. If none, the refusal is from where it got furthest. */
    public static GameRecord fromFirstThatFits(String line, List<Snapshot> starts) {
        if (PositionText.begins(line)) {
            return recordOf(line, Snapshot.STANDARD);
        }
        int furthest = -1;
        UserError refusal = null;
        for (Snapshot start : starts) {
            Moves moves = new Moves(start);
            try {
                moves.read(line);
                return moves.toRecord(Map.of(), Optional.empty(), List.of());
            } catch (UserError illegal) {
                if (moves.count() > furthest) {
                    furthest = moves.count();
                    refusal = illegal;
                }
            }
        }
        throw refusal;
    }

    public static GameRecord recordOf(String line, Snapshot start) {
        if (PositionText.begins(line)) {
            int end = PositionText.endIn(line);
            Moves moves = new Moves(PositionText.read(line.substring(0, end), start.unplayableSquares()));
            // In OBF what follows a position is scores, not play.
            String rest = line.substring(end);
            moves.read(rest.matches(";.*[:+].*") ? "" : rest);
            return moves.toRecord(Map.of(), Optional.empty(), List.of());
        }
        Moves moves = new Moves(start);
        moves.read(line);
        if (moves.count() == 0 && !line.matches("[\\h,]*")) {
            throw moves.atNextMove(Echo.quoted(line) + " is not a square; expected a1 to h8");
        }
        return moves.toRecord(Map.of(), Optional.empty(), List.of());
    }

    @Override
    public Optional<Unread> next() {
        return games.hasNext() ? Optional.of(games.next()) : Optional.empty();
    }
}
