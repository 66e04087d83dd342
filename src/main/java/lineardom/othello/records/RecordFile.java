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

/**
 * An open file of Othello games or positions. It detects the format from the first bytes, and {@link #next} then hands
 * out the games one at a time, so that commands need not know the formats.
 */
public final class RecordFile implements AutoCloseable {
    static final int MOST_GAMES = 1_000_000;

    /** The format is detected from this number of bytes at the start of the file. */
    private static final int HEAD_BYTES = 1 << 14;

    private static final int LONGEST_LINE = 1 << 20;
    private static final Pattern TAG = Pattern.compile("\\[\\w+\\h+\"");
    private static final Pattern JSON_OBJECT = Pattern.compile("\\{\\s*\"[^\"]*\"\\s*:");
    private static final Pattern OTHELLO_QUEST_MOVE = Pattern.compile("\"m\"\\s*:");
    private static final Pattern FILE_EXTENSION = Pattern.compile("\\.\\p{L}{2}");

    private final String name;
    private final Kind kind;
    private final InputStream bytes;
    private final TextLines text;
    private final Optional<Path> regularFile;
    private Snapshot start;
    private final Consumer<String> notes;
    private GameReader games;
    private int count;

    /**
     * The formats that can be detected. WTHOR is a binary database, and GGF and PGN are text with tags. LIST has move
     * lists such as {@code f5d6c3}, POSITIONS has a board on each line, and SAVE is a {@link FourLineSave}.
     */
    public enum Kind {
        WTHOR,
        GGF,
        PGN,
        LIST,
        POSITIONS,
        SAVE,
        /** JSON is detected only so that the refusal can name it. */
        JSON,
        /** Such a file is read as the command's usual format, so that the error points to the faulty line. */
        UNKNOWN
    }

    /** One game of the file, numbered from 1. An illegal or damaged game is refused only when it is read. */
    public final class Entry {
        private final int number;
        private final GameReader.UnparsedGame unparsed;

        private Entry(int number, GameReader.UnparsedGame unparsed) {
            this.number = number;
            this.unparsed = unparsed;
        }

        public int number() {
            return number;
        }

        public GameRecord read() {
            return readIf(game -> true).orElseThrow();
        }

        /** Returns the game if it is wanted, and only then warns of anything doubtful in its record. */
        public Optional<GameRecord> readIf(Predicate<GameRecord> wanted) {
            Optional<GameRecord> game =
                    Optional.of(locatingErrors(unparsed.game())).filter(wanted);
            game.ifPresent(found -> Stream.of(unparsed.warning(), doubtAboutTheResultOf(found))
                    .filter(note -> !note.isEmpty())
                    .forEach(this::note));
            return game;
        }

        /** Does the work, and adds this game's file, line and number to any {@link UserError} that it throws. */
        public <T> T locatingErrors(Supplier<T> work) {
            try {
                return work.get();
            } catch (UserError mistake) {
                throw located(mistake);
            }
        }

        public void note(String note) {
            notes.accept(located(new UserError(note)).getMessage());
        }

        private UserError located(UserError mistake) {
            UserError numbered =
                    isRecordFormat() ? new UserError("game " + number + ": " + mistake.getMessage()) : mistake;
            return unparsed.line() == 0 ? numbered.in(name) : numbered.at(name, unparsed.line());
        }
    }

    /**
     * Reads the first bytes of the input to detect its format.
     *
     * @param regularFile the regular file that the input comes from, if there is one
     * @param start the starting position of any game that does not give its own
     * @param notes receives warnings for the user
     */
    public RecordFile(String name, InputStream in, Optional<Path> regularFile, Snapshot start, Consumer<String> notes) {
        this.name = name;
        this.start = start;
        this.notes = notes;
        this.regularFile = regularFile;
        this.bytes = new BufferedInputStream(in);
        try {
            bytes.mark(HEAD_BYTES);
            byte[] head = bytes.readNBytes(HEAD_BYTES);
            bytes.reset();
            this.kind = WthorReader.begins(head, regularFile.isPresent() ? Files.size(regularFile.get()) : head.length)
                    ? Kind.WTHOR
                    : kindOf(head);
        } catch (IOException failure) {
            throw UserError.failed("read", name, failure);
        }
        this.text = regularFile
                .map(path -> isRecordFormat() ? TextFiles.stream(path, LONGEST_LINE) : TextFiles.open(path))
                .orElseGet(() -> TextFiles.typed(bytes, name));
    }

    /** Tells whether the text is meant as a move list or a position, and not as a file name or a command. */
    public static boolean isAGame(String text) {
        return MoveRuns.beginsAGame(text) && !FILE_EXTENSION.matcher(text).find() || PositionText.begins(text);
    }

    /** Replaces the starting position of games that give none. It must be called before the first game is read. */
    public void startFrom(Snapshot position) {
        start = position;
    }

    public Kind kind() {
        return kind;
    }

    public String name() {
        return name;
    }

    /** Tells whether the format is WTHOR, GGF or PGN. Those are streamed, and a bad game does not stop the rest. */
    public boolean isRecordFormat() {
        return kind == Kind.WTHOR || kind == Kind.GGF || kind == Kind.PGN;
    }

    /** Warns if a WTHOR file lacks its lists of names. A command that shows names calls this after reading a game. */
    public void noteMissingNames() {
        if (games instanceof WthorReader wthor && wthor.lacksNames()) {
            note("the names are missing; put WTHOR.JOU and WTHOR.TRN beside the file");
        }
    }

    /** Warns the user about the file as a whole. */
    void note(String note) {
        notes.accept(Echo.name(name) + ": " + note);
    }

    /** Returns the lines, for a caller that parses the text itself. */
    public TextLines lines() {
        return text;
    }

    /** Returns the next game, if there is one. A file of an unknown kind is read as {@code otherwise}. */
    public Optional<Entry> next(Kind otherwise) {
        games = games == null ? gamesAs(kind == Kind.UNKNOWN ? otherwise : kind) : games;
        Optional<GameReader.UnparsedGame> next = games.next();
        if (next.isPresent() && ++count > MOST_GAMES) {
            throw new UserError("more games than the limit of 1,000,000").in(name);
        }
        if (count == 0) {
            throw new UserError("the file has no games").in(name);
        }
        return next.map(unparsed -> new Entry(count, unparsed));
    }

    @Override
    public void close() {
        text.close();
        TextFiles.typed(bytes, name).close();
    }

    /**
     * Returns a warning if the recorded result disagrees with the board, or else the empty string. WTHOR gives a score
     * even to a game that stopped early, so that is no cause for a warning.
     */
    private String doubtAboutTheResultOf(GameRecord game) {
        Snapshot end = game.now();
        return game.result()
                .filter(result -> end.isOver() || result.countsDiscs() && kind != Kind.WTHOR)
                .filter(result -> !result.agreesWith(end))
                .map(result -> "the recorded result is " + result.inPgn() + ", but "
                        + (end.isOver()
                                ? "the board's is " + Result.of(end).inPgn()
                                : "the moves stop short of it, after "
                                        + game.moves().size()))
                .orElse("");
    }

    private GameReader gamesAs(Kind format) {
        return switch (format) {
            case WTHOR -> new WthorReader(bytes, name, regularFile, start);
            case GGF, PGN ->
                new PgnGgfReader(text, start, (line, note) -> notes.accept(Echo.name(name) + ":" + line + ": " + note));
            case SAVE -> {
                GameRecord saved = GameRecord.from(FourLineSave.read(text, notes));
                yield () ->
                        Optional.of(new GameReader.UnparsedGame(1, () -> saved)).filter(only -> count == 0);
            }
            case JSON ->
                throw new UserError("JSON, such as Othello Quest's, is not read; GGF, PGN, WTHOR and move lists are")
                        .in(name);
            default -> new MoveListReader(text, start);
        };
    }

    /** Detects a text format. A save is tried first, because its players' names could look like any other format. */
    private static Kind kindOf(byte[] head) {
        int length = head.length == HEAD_BYTES ? HEAD_BYTES - 2 : head.length;
        Supplier<TextLines> lines = () -> TextFiles.typed(new ByteArrayInputStream(head, 0, length), "");
        if (FourLineSave.isSave(lines.get())) {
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
            if (TAG.matcher(line).find() || GgfParser.GAME_START.matcher(line).find()) {
                return line.startsWith("[") ? Kind.PGN : Kind.GGF;
            }
        }
        if (!seen.isEmpty() && PositionText.begins(seen.get(0))) {
            return Kind.POSITIONS;
        }
        String text = String.join("\n", seen);
        boolean hasMoveList =
                !seen.isEmpty() && MoveRuns.beginsAGame(seen.get(0).split("[#%]", 2)[0])
                        || !MoveRuns.in(text).isEmpty();
        // JSON that holds a move list in one string is read as a list. Othello Quest's JSON stores each move
        // separately, so anything in it that looks like a list is only an id.
        if (JSON_OBJECT.matcher(text).find()
                && (!hasMoveList || OTHELLO_QUEST_MOVE.matcher(text).find())) {
            return Kind.JSON;
        }
        return hasMoveList ? Kind.LIST : Kind.UNKNOWN;
    }
}
