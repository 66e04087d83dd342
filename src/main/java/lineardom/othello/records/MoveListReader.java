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
 * Reads Othello games that are written as move lists, such as {@code f5d6c3}, one game to a line. A line may begin with
 * a starting position, and a game with move numbers may run over several lines. A file that also has other words must
 * either be a table with a column of move lists ({@link MoveTable}), or be prose that contains only one list.
 */
public final class MoveListReader implements GameReader {
    static final String AMONG_WORDS = "the moves are taken from among other words";

    private static final int MOST_GAMES = 100_000;

    /**
     * Matches one game with move numbers, once its spaces and passes are removed. At most two moves follow each number,
     * because a number that is followed by more is the number of a whole game.
     */
    private static final Pattern NUMBERED = Pattern.compile("(?i)1(?:[.)]++|(?=[a-h]))(?:[a-h][1-8]){0,2}+"
            + "(?:(?:[1-9]\\d|[2-9])(?:[.)]++|(?=[a-h]))(?:[a-h][1-8]){0,2}+){0,70}(?:[a-h]|[\\d/*]*)");

    private final Iterator<UnparsedGame> games;

    /** Reads all the lines first, so that a file with too many games is refused before any is parsed. */
    MoveListReader(TextLines source, Snapshot start) {
        TreeMap<Integer, String> lines = new TreeMap<>();
        for (String line = source.readLine(); line != null; line = source.readLine()) {
            String text = withoutComment(line);
            if (!text.isEmpty()
                    && !lines.isEmpty()
                    && continuesGame(withoutComment(lines.lastEntry().getValue()), text)) {
                lines.put(lines.lastKey(), withoutComment(lines.lastEntry().getValue()) + " " + text);
            } else if (!text.isEmpty()) {
                lines.put(source.number(), Words.trim(line));
            }
            // A table is allowed one more line, for its heading.
            if (lines.size() > MOST_GAMES && (lines.size() > MOST_GAMES + 1 || !hasHeading(lines))) {
                throw source.locate(new UserError("more games than the limit of 100,000"));
            }
        }
        if (lines.isEmpty()) {
            throw source.locate(new UserError("the file has no games"));
        }
        Optional<List<UnparsedGame>> amongOtherText = lines.values().stream().allMatch(MoveListReader::isPlain)
                ? Optional.empty()
                : MoveTable.gamesIn(lines, start).or(() -> amongWords(lines, start));
        this.games = amongOtherText
                .orElseGet(() -> lines.entrySet().stream()
                        .map(line ->
                                new UnparsedGame(line.getKey(), () -> recordOf(withoutComment(line.getValue()), start)))
                        .toList())
                .iterator();
    }

    /** Tells whether the line continues the numbered game read so far, wherever the line break fell. */
    static boolean continuesGame(String game, String line) {
        return game.stripLeading().startsWith("1")
                && game.length() < TextLines.MAX_LINE
                && !line.isEmpty()
                && NUMBERED.matcher(
                                (game + " " + line).replaceAll("[\\h,!?-]", "").replaceAll("(?i)pass|pas?|ps?", ""))
                        .matches();
    }

    private static String withoutComment(String line) {
        return Words.trim(Words.withoutComment(line).split("%", 2)[0]);
    }

    private static boolean hasHeading(TreeMap<Integer, String> lines) {
        return !isPlain(lines.firstEntry().getValue());
    }

    /** Tells whether the line is a position or moves, with no other words. */
    private static boolean isPlain(String line) {
        return PositionText.begins(line) || !MoveRuns.hasWords(withoutComment(line));
    }

    /**
     * Looks for a move list within prose. The result is empty if there is none, or if the file is better read as one
     * game to a line. Otherwise it is the only list, or a refusal if there are other moves as well.
     */
    private static Optional<List<UnparsedGame>> amongWords(TreeMap<Integer, String> lines, Snapshot start) {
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
            return Optional.of(List.of(new UnparsedGame(line, () -> recordOf(run.group(), start), AMONG_WORDS)));
        }
        return MoveRuns.beginsAGame(lines.firstEntry().getValue())
                ? Optional.empty()
                : Optional.of(List.of(UnparsedGame.refused(
                        line, "there are more moves among these words than one list; put each game alone on a line")));
    }

    /**
     * Plays the line from the first of {@code starts} where it is legal. If it is legal from none, this throws the
     * error from the start where the most moves were played.
     */
    public static GameRecord fromFirstThatFits(String line, List<Snapshot> starts) {
        if (PositionText.begins(line)) {
            return recordOf(line, Snapshot.STANDARD);
        }
        int furthest = -1;
        UserError refusal = null;
        for (Snapshot start : starts) {
            RecordBuilder moves = new RecordBuilder(start);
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

    /** Parses one game. It is played from {@code start} unless the line begins with a position of its own. */
    public static GameRecord recordOf(String line, Snapshot start) {
        if (PositionText.begins(line)) {
            int end = PositionText.endIn(line);
            RecordBuilder moves =
                    new RecordBuilder(PositionText.read(line.substring(0, end), start.unplayableSquares()));
            // In OBF, the format of endgame problems, a position is followed by the scores of moves and not by play.
            String rest = line.substring(end);
            moves.read(rest.matches(";.*[:+].*") ? "" : rest);
            return moves.toRecord(Map.of(), Optional.empty(), List.of());
        }
        RecordBuilder moves = new RecordBuilder(start);
        moves.read(line);
        if (moves.count() == 0 && !line.matches("[\\h,]*")) {
            throw moves.atNextMove(Echo.quoted(line) + " is not a square; expected a1 to h8");
        }
        return moves.toRecord(Map.of(), Optional.empty(), List.of());
    }

    @Override
    public Optional<UnparsedGame> next() {
        return games.hasNext() ? Optional.of(games.next()) : Optional.empty();
    }
}
