package lineardom.othello.records;

import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import lineardom.io.Echo;
import lineardom.io.TextLines;
import lineardom.io.UserError;

/**
 * Splits a text file into Othello games in PGN (Portable Game Notation), GGF (Generic Game Format) or a mix of both,
 * and hands each to its parser. A game in either format is called a record. Move lists that lie between the records are
 * read as games too, so that no game is silently lost.
 */
final class PgnGgfReader implements GameReader {
    /** One game may have at most this many characters. */
    static final int MOST_CHARACTERS = 1 << 20;

    private static final Pattern RECORD =
            Pattern.compile(PgnTag.BEGINS.pattern() + "|" + GgfParser.GAME_START.pattern());

    private final TextCursor cursor;
    private final Snapshot start;
    private final BiConsumer<Integer, String> notes;

    /** Each warning goes to {@code notes} with its line number. */
    PgnGgfReader(TextLines source, Snapshot start, BiConsumer<Integer, String> notes) {
        this.cursor = new TextCursor(source);
        this.start = start;
        this.notes = notes;
    }

    @Override
    public Optional<UnparsedGame> next() {
        while (!cursor.isAtTheEnd()) {
            if (cursor.isAtLineEnd()
                    || cursor.isAtCommentLine() && !cursor.rest().contains(GgfParser.OPENING)) {
                cursor.nextLine();
            } else if (cursor.peek() == '[' && PgnParser.beginsAt(cursor)) {
                return Optional.of(PgnParser.read(cursor, start));
            } else if (cursor.matcher(GgfParser.GAME_START).lookingAt()) {
                return Optional.of(GgfParser.read(cursor));
            } else {
                Optional<UnparsedGame> stray = strayGame();
                if (stray.isPresent()) {
                    return stray;
                }
            }
        }
        return Optional.empty();
    }

    /**
     * Consumes text up to the next record or the end of the line, with any further lines of a numbered game, and
     * returns the game in that text if there is one.
     */
    private Optional<UnparsedGame> strayGame() {
        int line = cursor.lineNumber();
        Matcher record = cursor.matcher(RECORD);
        boolean recordFollows = record.find();
        String text = cursor.takeTo(recordFollows ? record.start() : record.regionEnd());
        if (!recordFollows) {
            for (cursor.nextLine();
                    !cursor.isAtTheEnd() && MoveListReader.continuesGame(text, cursor.rest());
                    cursor.nextLine()) {
                text += " " + cursor.rest();
            }
        }
        String plain = text.split("[#%]", 2)[0];
        if (MoveRuns.isOnlyMoves(plain) || PositionText.begins(plain)) {
            return Optional.of(outsideARecord(line, plain, ""));
        }
        List<MatchResult> runs = MoveRuns.in(text);
        if (runs.size() == 1 && MoveRuns.countIn(runs.get(0).group()) >= MoveRuns.FEWEST_IN_A_GAME) {
            return Optional.of(outsideARecord(line, runs.get(0).group(), MoveListReader.AMONG_WORDS));
        }
        if (MoveRuns.countIn(text) >= MoveRuns.FEWEST_IN_A_GAME) {
            return Optional.of(outsideARecord(line, text, ""));
        }
        if (!runs.isEmpty()) {
            notes.accept(
                    line, "the moves " + Echo.quoted(runs.get(0).group()) + " are in no game, and are passed over");
        }
        return Optional.empty();
    }

    private UnparsedGame outsideARecord(int line, String moves, String warning) {
        return new UnparsedGame(
                line,
                () -> {
                    try {
                        return MoveListReader.recordOf(moves, start);
                    } catch (UserError mistake) {
                        throw new UserError("moves outside any record, read as a game: " + mistake.getMessage());
                    }
                },
                warning);
    }
}
