package lineardom.othello.records;

import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import lineardom.io.Echo;
import lineardom.io.TextFiles;
import lineardom.io.TextLines;
import lineardom.io.UserError;
import lineardom.io.Words;

/** The one reader of every command: a file of games in any format, which is told from its content. */
public final class RecordFile implements AutoCloseable {
    static final int MOST_GAMES = 1_000_000;

    private static final int HEAD = 1 << 14;
    private static final int LONGEST_LINE = 1 << 20;
    private static final Pattern TAG = Pattern.compile("\\[\\w+\\h+\"");
    private static final Pattern JSON_OBJECT = Pattern.compile("\\{\\s*\"[^\"]*\"\\s*:");
    private static final Pattern QUEST_MOVE = Pattern.compile("\"m\"\\s*:");
    private static final Pattern FILE_ENDING = Pattern.compile("\\.\\p{L}{2}");

    private final String name;
    private final Kind kind;
    private final InputStream bytes;
    private final TextLines text;
    private final Optional<Path> place;
    private final Snapshot start;
    private final Consumer<String> notes;
    private Games games;
    private int count;

    /** What a file holds. */
    public enum Kind {
        WTHOR,
        GGF,
        PGN,
        LIST,
        POSITIONS,
        SAVE,
        /** Known only so that it can be refused by name. */
        JSON,
        /** Taken for whatever the command reads most, so that its message names the fault. */
        UNKNOWN
    }

    /** A game by its number from 1. One that is illegal or damaged is refused only when it is asked for. */
    public final class Entry {
        private final int number;
        private final Games.Unread unread;

        private Entry(int number, Games.Unread unread) {
            this.number = number;
            this.unread = unread;
        }

        public int number() {
            return number;
        }

        public GameRecord read() {
            return readIf(game -> true).orElseThrow();
        }

        /** A game that is wanted gets a note of anything doubtful in its record. */
        public Optional<GameRecord> readIf(Predicate<GameRecord> wanted) {
            Optional<GameRecord> game = Optional.of(placing(unread.game())).filter(wanted);
            game.ifPresent(found -> Stream.of(unread.remark(), doubtAboutTheResultOf(found))
                    .filter(note -> !note.isEmpty())
                    .forEach(this::note));
            return game;
        }

        /** Any refusal that comes of the work names this game. */
        public <T> T placing(Supplier<T> work) {
            try {
                return work.get();
            } catch (UserError mistake) {
                throw placed(mistake);
            }
        }

        public void note(String note) {
            notes.accept(placed(new UserError(note)).getMessage());
        }

        private UserError placed(UserError mistake) {
            UserError numbered =
                    isRecordFormat() ? new UserError("game " + number + ": " + mistake.getMessage()) : mistake;
            return unread.line() == 0 ? numbered.in(name) : numbered.at(name, unread.line());
        }
    }

    /**
     * Reads the first bytes of the input to detect its format.
     *
     * @param place the regular file that the input comes from, if there is one
     * @param start the starting position of any game that does not give its own
     * @param notes receives warnings for the user
     */
    public RecordFile(String name, InputStream in, Optional<Path> place, Snapshot start, Consumer<String> notes) {
        this.name = name;
        this.start = start;
        this.notes = notes;
        this.place = place;
        this.bytes = new BufferedInputStream(in);
        try {
            bytes.mark(HEAD);
            byte[] head = bytes.readNBytes(HEAD);
            bytes.reset();
            this.kind = WthorGames.begins(head, place.isPresent() ? Files.size(place.get()) : head.length)
                    ? Kind.WTHOR
                    : kindOf(head);
        } catch (IOException failure) {
            throw UserError.failed("read", name, failure);
        }
        this.text = place.map(path -> isRecordFormat() ? TextFiles.stream(path, LONGEST_LINE) : TextFiles.open(path))
                .orElseGet(() -> TextFiles.typed(bytes, name));
    }

    /** Whether a text is meant for a move list or a position, and not for a file's name or a command. */
    public static boolean isAGame(String text) {
        return MoveRuns.beginsAGame(text) && !FILE_ENDING.matcher(text).find() || PositionText.begins(text);
    }

    public Kind kind() {
        return kind;
    }

    public String name() {
        return name;
    }

    /** Whether the games stream, each standing or falling by itself. */
    public boolean isRecordFormat() {
        return kind == Kind.WTHOR || kind == Kind.GGF || kind == Kind.PGN;
    }

    /** For a command that shows names, once a game has been read. */
    public void noteMissingNames() {
        if (games instanceof WthorGames base && base.lacksNames()) {
            note("the names are missing; put WTHOR.JOU and WTHOR.TRN beside the file");
        }
    }

    /** Warns the user about the file as a whole. */
    void note(String note) {
        notes.accept(Echo.name(name) + ": " + note);
    }

    /** For a caller that reads a text file its own way. */
    public TextLines lines() {
        return text;
    }

    /** A file of no known kind is read as the kind given. */
    public Optional<Entry> next(Kind otherwise) {
        games = games == null ? gamesAs(kind == Kind.UNKNOWN ? otherwise : kind) : games;
        Optional<Games.Unread> next = games.next();
        if (next.isPresent() && ++count > MOST_GAMES) {
            throw new UserError("more games than the limit of 1,000,000").in(name);
        }
        if (count == 0) {
            throw new UserError("the file has no games").in(name);
        }
        return next.map(unread -> new Entry(count, unread));
    }

    @Override
    public void close() {
        text.close();
        TextFiles.typed(bytes, name).close();
    }

    /** A base keeps the score of a game that stopped early, so there it is no surprise. */
    private String doubtAboutTheResultOf(GameRecord game) {
        Snapshot end = game.now();
        return game.result()
                .filter(result ->
                        (end.isOver() || result.countsDiscs() && kind != Kind.WTHOR) && !result.agreesWith(end))
                .map(result -> "the recorded result is " + result.inPgn() + ", but "
                        + (end.isOver()
                                ? "the board's is " + Result.of(end).inPgn()
                                : "the moves stop short of it, after "
                                        + game.moves().size()))
                .orElse("");
    }

    private Games gamesAs(Kind taken) {
        return switch (taken) {
            case WTHOR -> new WthorGames(bytes, name, place, start);
            case GGF, PGN ->
                new MixedGames(text, start, (line, note) -> notes.accept(Echo.name(name) + ":" + line + ": " + note));
            case SAVE -> {
                GameRecord saved = GameRecord.from(FourLines.read(text, notes));
                yield () -> Optional.of(new Games.Unread(1, () -> saved)).filter(only -> count == 0);
            }
            case JSON ->
                throw new UserError("JSON, such as Othello Quest's, is not read; GGF, PGN, WTHOR and move lists are")
                        .in(name);
            default -> new ListedGames(text, start);
        };
    }

    /** A save is tried first, since its players may be called anything. */
    private static Kind kindOf(byte[] head) {
        Supplier<TextLines> lines = () ->
                TextFiles.typed(new ByteArrayInputStream(head, 0, head.length == HEAD ? HEAD - 2 : head.length), "");
        if (FourLines.isSave(lines.get())) {
            return Kind.SAVE;
        }
        List<String> seen = new ArrayList<>();
        try {
            Stream.generate(lines.get()::readAnyLine)
                    .takeWhile(Objects::nonNull)
                    .map(Words::trim)
                    .filter(line -> !line.isEmpty() && "#%".indexOf(line.charAt(0)) < 0)
                    .forEach(seen::add);
        } catch (UserError cutInTheMiddleOfACharacter) {
            seen.add("");
        }
        for (String line : seen) {
            if (TAG.matcher(line).find() || GgfGame.SIGN.matcher(line).find()) {
                return line.startsWith("[") ? Kind.PGN : Kind.GGF;
            }
        }
        if (!seen.isEmpty() && PositionText.begins(seen.get(0))) {
            return Kind.POSITIONS;
        }
        String text = String.join("\n", seen);
        boolean listed = !seen.isEmpty() && MoveRuns.beginsAGame(seen.get(0).split("[#%]", 2)[0])
                || !MoveRuns.in(text).isEmpty();
        // Other JSON may hold a move list in one string. In Othello Quest's, only an id could look like one.
        if (JSON_OBJECT.matcher(text).find()
                && (!listed || QUEST_MOVE.matcher(text).find())) {
            return Kind.JSON;
        }
        return listed ? Kind.LIST : Kind.UNKNOWN;
    }
}
