package lineardom.othello.records;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import lineardom.io.FileNames;
import lineardom.io.UserError;
import lineardom.othello.rules.Square;

/**
 * Reads WTHOR, the binary database of the French Othello federation: a header of 16 bytes, then 68 bytes for each game.
 * The names of players and tournaments are in two separate files.
 */
final class WthorReader implements GameReader {
    static final int HEADER_BYTES = 16;

    private static final int GAME_BYTES = 68;
    // These are byte offsets in the header.
    private static final int GAME_COUNT_OFFSET = 4;
    private static final int NAME_COUNT_OFFSET = 8;
    private static final int YEAR_OFFSET = 10;
    private static final int BOARD_SIZE_OFFSET = 12;
    private static final int GAME_TYPE_OFFSET = 13;
    // A game begins with the 16-bit numbers of its tournament and its two players. These offsets follow.
    private static final int BLACK_SCORE_OFFSET = 6;
    private static final int MOVES_OFFSET = 8;

    private static final int PLAYER_NAME_BYTES = 20;
    private static final int TOURNAMENT_NAME_BYTES = 26;
    private static final int MOST_NAMES = 1 << 16;

    private final InputStream in;
    private final String name;
    private final Snapshot start;
    private final long declaredGames;
    private final String year;
    private final List<String> players;
    private final List<String> tournaments;
    private long gamesRead;

    /** If the input is a regular file, the lists of names are looked for in its folder. */
    WthorReader(InputStream in, String name, Optional<Path> file, Snapshot start) {
        this.in = in;
        this.name = name;
        this.start = start;
        ByteBuffer header = take(HEADER_BYTES);
        if (header.limit() < HEADER_BYTES) {
            throw new UserError("the WTHOR header is cut off").in(name);
        }
        declaredGames = Integer.toUnsignedLong(header.getInt(GAME_COUNT_OFFSET));
        year = header.getChar(YEAR_OFFSET) == 0 ? "" : Integer.toString(header.getChar(YEAR_OFFSET));
        if (declaredGames == 0 && header.getChar(NAME_COUNT_OFFSET) > 0) {
            throw new UserError("this is a WTHOR list of names; the games are in a .wtb file").in(name);
        }
        boolean isEightByEight = header.get(BOARD_SIZE_OFFSET) == 0 || header.get(BOARD_SIZE_OFFSET) == Square.SIDE;
        boolean holdsGames = header.get(GAME_TYPE_OFFSET) == 0;
        if (!isEightByEight || !holdsGames) {
            throw new UserError("the WTHOR header says that these are not games of 8x8 Othello").in(name);
        }
        if (declaredGames > RecordFile.MOST_GAMES) {
            throw new UserError("the header claims %,d games, over the limit of %,d"
                            .formatted(declaredGames, RecordFile.MOST_GAMES))
                    .in(name);
        }
        players = namesBeside(file, "JOU", PLAYER_NAME_BYTES);
        tournaments = namesBeside(file, "TRN", TOURNAMENT_NAME_BYTES);
    }

    /**
     * Tells whether the bytes begin a WTHOR file. Its first byte is the century, which in text is a control code. A
     * header without a date is recognised by the zero high bytes of its game count and by the file's size.
     */
    static boolean begins(byte[] head, long size) {
        boolean dated = head.length > 0 && head[0] >= 19 && head[0] <= 21;
        boolean plausibleCount = head.length >= HEADER_BYTES && head[7] == 0 && head[6] == 0;
        return dated || plausibleCount && size % GAME_BYTES == HEADER_BYTES;
    }

    /** Tells whether the list of players or the list of tournaments is missing. */
    boolean lacksNames() {
        return players.isEmpty() || tournaments.isEmpty();
    }

    @Override
    public Optional<UnparsedGame> next() {
        if (gamesRead > declaredGames) {
            return Optional.empty();
        }
        ByteBuffer game = take(GAME_BYTES);
        if (gamesRead++ == declaredGames) {
            return game.limit() == 0
                    ? Optional.empty()
                    : Optional.of(UnparsedGame.refused(0, "the file goes on past the games that its header counts"));
        }
        if (game.limit() < GAME_BYTES) {
            gamesRead = declaredGames + 1;
            return Optional.of(UnparsedGame.refused(
                    0, "the file is cut off here, and its header counts %,d games".formatted(declaredGames)));
        }
        return Optional.of(new UnparsedGame(0, () -> recordOf(game)));
    }

    private GameRecord recordOf(ByteBuffer game) {
        RecordBuilder moves = new RecordBuilder(start);
        int end = GAME_BYTES;
        while (end > MOVES_OFFSET && game.get(end - 1) == 0) {
            end--;
        }
        for (int at = MOVES_OFFSET; at < end; at++) {
            // A move is ten times its row plus its column, so a1 is 11 and h8 is 88.
            int row = game.get(at) / 10 - 1;
            int column = game.get(at) % 10 - 1;
            if (row < 0 || row >= Square.SIDE || column < 0 || column >= Square.SIDE) {
                throw moves.atNextMove(Byte.toUnsignedInt(game.get(at)) + " is not a square");
            }
            moves.play(Square.ALL.get(row * Square.SIDE + column));
        }
        int black = Byte.toUnsignedInt(game.get(BLACK_SCORE_OFFSET));
        if (black > Square.ALL.size()) {
            throw new UserError("Black's score is " + black + ", over 64");
        }
        Map<Tag, String> tags = Map.of(
                Tag.EVENT, nameAt(game.getChar(0), tournaments),
                Tag.DATE, year,
                Tag.BLACK, nameAt(game.getChar(2), players),
                Tag.WHITE, nameAt(game.getChar(4), players));
        return moves.toRecord(tags, Optional.of(new Result.Discs(black, Square.ALL.size() - black)), List.of());
    }

    /** Returns the empty string for an index past the end, because the list of names may be older than the games. */
    private static String nameAt(int index, List<String> names) {
        return index < names.size() ? names.get(index) : "";
    }

    private ByteBuffer take(int count) {
        try {
            return ByteBuffer.wrap(in.readNBytes(count)).order(ByteOrder.LITTLE_ENDIAN);
        } catch (IOException failure) {
            throw UserError.failed("read", name, failure);
        }
    }

    private static List<String> namesBeside(Optional<Path> games, String ending, int width) {
        Optional<Path> file = games.flatMap(path -> Stream.of("WTHOR", "wthor", "Wthor", "WTH", "wth", "Wth")
                .flatMap(stem -> Stream.of(stem + "." + ending, stem + "." + ending.toLowerCase(Locale.ROOT)))
                .map(path::resolveSibling)
                .filter(Files::isRegularFile)
                .findFirst());
        if (file.isEmpty()) {
            return List.of();
        }
        try (InputStream names = Files.newInputStream(file.get())) {
            String all = new String(names.readNBytes(HEADER_BYTES + MOST_NAMES * width), ISO_8859_1);
            return IntStream.range(0, (all.length() - HEADER_BYTES) / width)
                    .mapToObj(index -> all.substring(HEADER_BYTES + index * width, HEADER_BYTES + (index + 1) * width)
                            .split("\0", 2)[0]
                            .strip())
                    .toList();
        } catch (IOException failure) {
            throw UserError.failed("read", FileNames.show(file.get()), failure);
        }
    }
}
