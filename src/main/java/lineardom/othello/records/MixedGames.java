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

/** A text of records: PGN, GGF, or both. Whatever lies between them is looked at too, so that no game is lost. */
final class MixedGames implements Games {
    /** Of one game. */
    static final int LONGEST = 1 << 20;

    private static final Pattern RECORD = Pattern.compile(PgnTag.BEGINS.pattern() + "|" + GgfGame.SIGN.pattern());

    private final Cursor cursor;
    private final Snapshot start;
    private final BiConsumer<Integer, String> notes;

    /** A note is told with its line. */
    MixedGames(TextLines source, Snapshot start, BiConsumer<Integer, String> notes) {
        this.cursor = new Cursor(source);
        this.start = start;
        this.notes = notes;
    }

    @Override
    public Optional<Unread> next() {
        while (!cursor.isAtTheEnd()) {
            if (cursor.isAtLineEnd() || cursor.isAtRemark() && !cursor.rest().contains(GgfGame.OPENING)) {
                cursor.nextLine();
            } else if (cursor.peek() == '[' && PgnGame.beginsAt(cursor)) {
                return Optional.of(PgnGame.read(cursor, start));
            } else if (cursor.matcher(GgfGame.SIGN).lookingAt()) {
                return Optional.of(GgfGame.read(cursor));
            } else {
                Optional<Unread> stray = strayGame();
                if (stray.isPresent()) {
                    return stray;
                }
            }
        }
        return Optional.empty();
    }

    /** Takes text up to the next record or the line's end, and with numbered moves, the lines that go on from them. */
    private Optional<Unread> strayGame() {
        int line = cursor.lineNumber();
        Matcher record = cursor.matcher(RECORD);
        boolean shared = record.find();
        String text = cursor.takeTo(shared ? record.start() : record.regionEnd());
        if (!shared) {
            for (cursor.nextLine();
                    !cursor.isAtTheEnd() && ListedGames.goesOn(text, cursor.rest());
                    cursor.nextLine()) {
                text += " " + cursor.rest();
            }
        }
        String plain = text.split("[#%]", 2)[0];
        if (MoveRuns.isOnlyMoves(plain) || PositionText.begins(plain)) {
            return Optional.of(outsideARecord(line, plain, ""));
        }
        List<MatchResult> runs = MoveRuns.in(text);
        if (runs.size() == 1 && MoveRuns.countIn(runs.get(0).group()) >= MoveRuns.OF_A_GAME) {
            return Optional.of(outsideARecord(line, runs.get(0).group(), ListedGames.AMONG_WORDS));
        }
        if (MoveRuns.countIn(text) >= MoveRuns.OF_A_GAME) {
            return Optional.of(outsideARecord(line, text, ""));
        }
        if (!runs.isEmpty()) {
            notes.accept(
                    line, "the moves " + Echo.quoted(runs.get(0).group()) + " are in no game, and are passed over");
        }
        return Optional.empty();
    }

    private Unread outsideARecord(int line, String moves, String remark) {
        return new Unread(
                line,
                () -> {
                    try {
                        return ListedGames.recordOf(moves, start);
                    } catch (UserError mistake) {
                        throw new UserError("moves outside any record, read as a game: " + mistake.getMessage());
                    }
                },
                remark);
    }
}
