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
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import lineardom.console.Terminal;
import lineardom.io.TextFiles;
import lineardom.io.TextLines;
import lineardom.io.UserError;
import lineardom.io.Words;

/** The one reader of every command: a file of games in any format, which is told from its content. */
public final class RecordFile implements AutoCloseable {
    static final int MOST_GAMES = 1_000_000;

    private static final int HEAD = 1 << 14;
    private static final int LONGEST_LINE = 1 << 20;
    private static final Pattern TAG = Pattern.compile("\\h*\\[\\w+\\h+\".*");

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
        /** Taken for whatever the command reads most, so that its message names the fault. */
        UNKNOWN
    }

    /** A game by its number from 1. One that is illegal or damaged is refused only when it is asked for. */
    public record Entry(int number, Supplier<GameRecord> game, UnaryOperator<UserError> placed) {
        public GameRecord read() {
            try {
                return game.get();
            } catch (UserError mistake) {
                throw placed.apply(mistake);
            }
        }
    }

    /** The start is that of a game that gives none. {@code -} is standard input. */
    public RecordFile(Path file, Snapshot start, Terminal terminal) {
        this.name = Terminal.nameOf(file);
        this.start = start;
        this.notes = terminal::report;
        this.place = Optional.of(file).filter(path -> !Terminal.isStandardInput(path) && Files.isRegularFile(path));
        this.bytes = new BufferedInputStream(terminal.bytesOf(file));
        try {
            bytes.mark(HEAD);
            byte[] head = bytes.readNBytes(HEAD);
            bytes.reset();
            this.kind = WthorGames.begins(head, place.isPresent() ? Files.size(file) : head.length)
                    ? Kind.WTHOR
                    : kindOf(head);
        } catch (IOException failure) {
            throw UserError.failed("read", name, failure);
        }
        this.text = place.map(path -> isRecordFormat() ? TextFiles.stream(path, LONGEST_LINE) : TextFiles.open(path))
                .orElseGet(() -> TextFiles.typed(bytes, name));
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
        int number = count;
        return next.map(unread -> new Entry(number, unread.game(), mistake -> {
            UserError numbered =
                    isRecordFormat() ? new UserError("game " + number + ": " + mistake.getMessage()) : mistake;
            return unread.line() == 0 ? numbered.in(name) : numbered.at(name, unread.line());
        }));
    }

    @Override
    public void close() {
        text.close();
        TextFiles.typed(bytes, name).close();
    }

    private Games gamesAs(Kind taken) {
        return switch (taken) {
            case WTHOR -> new WthorGames(bytes, name, place, start);
            case GGF -> new GgfGames(text);
            case PGN -> new PgnGames(text, start);
            case SAVE -> {
                GameRecord saved = GameRecord.from(FourLines.read(text, notes));
                yield () -> Optional.of(new Games.Unread(1, () -> saved)).filter(only -> count == 0);
            }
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
            if (TAG.matcher(line).matches() || line.contains("(;")) {
                return TAG.matcher(line).matches() ? Kind.PGN : Kind.GGF;
            }
        }
        if (seen.isEmpty() || !ListedGames.looksLikeOne(seen.get(0).split("[#%]", 2)[0])) {
            return Kind.UNKNOWN;
        }
        return PositionText.begins(seen.get(0)) ? Kind.POSITIONS : Kind.LIST;
    }
}
