package lineardom.othello.records;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import lineardom.io.Echo;
import lineardom.io.TextFiles;
import lineardom.io.UserError;
import lineardom.io.Words;
import lineardom.othello.rules.Piece;
import lineardom.othello.rules.Square;

/**
 * Parses one game in the Generic Game Format (GGF) of the online Othello servers, such as
 * {@code (;GM[Othello]PB[Ada]BO[8 ...]B[f5]W[d6];)}. GM names the game, BO gives the starting board, B and W are moves,
 * RE is the result, KM the komi (a handicap) and TY the variant. A game that is cut off ends where the next one begins.
 */
public final class GgfParser {
    static final String OPENING = "(;";

    /** Matches the opening delimiter, or a property that reveals a game whose delimiter is missing. */
    static final Pattern GAME_START = Pattern.compile("\\(;|\\b(?:GM\\[|BO\\[\\d|[BW]\\[[a-hA-H][1-8])");

    /** Matches a margin such as {@code +12.000}, perhaps with a suffix such as {@code :r} for a resignation. */
    private static final Pattern RESULT = Pattern.compile("([+-]?\\d{1,3}(?:\\.\\d*)?)(:\\w)?");

    private static final Pattern NEXT_RECORD = Pattern.compile("\\(;(?:GM|FF)\\[|\\[(?:Event|Black|White|Result) \"");

    private final TextCursor cursor;
    private final List<Property> properties = new ArrayList<>();
    private final StringBuilder text = new StringBuilder();

    /** This is the name of the property whose value is being read. It is null between properties. */
    private String name;

    /** This is set once the text proves to be SGF, the similar format of Go, which gets its own error message. */
    private boolean isSgf;

    private record Property(String name, String value) {}

    private GgfParser(TextCursor cursor) {
        this.cursor = cursor;
    }

    /** Parses the first game of a text. */
    public static GameRecord of(String text) {
        TextCursor cursor = new TextCursor(TextFiles.of(text, "the game"));
        cursor.nextLine();
        return read(cursor).game().get();
    }

    /** Reads to the end of the game. The cursor must be at a match of {@link #GAME_START}. */
    static GameReader.UnparsedGame read(TextCursor cursor) {
        int line = cursor.lineNumber();
        boolean opened = cursor.sees(OPENING);
        cursor.skip(opened ? OPENING.length() : 0);
        GgfParser game = new GgfParser(cursor);
        boolean closed = game.readProperties();
        if (game.isSgf || !closed) {
            return GameReader.UnparsedGame.refused(
                    line,
                    game.isSgf
                            ? "SGF is not read; GGF, PGN, WTHOR and move lists are"
                            : "it is cut off: no \";)\" ends it");
        }
        return new GameReader.UnparsedGame(line, () -> recordOf(game.properties), opened ? "" : "no \"(;\" begins it");
    }

    /** Collects the properties, and tells whether the game was closed before the next one began. */
    private boolean readProperties() {
        for (int length = 0;
                !cursor.isAtTheEnd() && length < PgnGgfReader.MOST_CHARACTERS && !isAtAnotherGame();
                length++) {
            if (name == null && cursor.sees(";)")) {
                cursor.skip(2);
                return true;
            }
            char c = nextCharacter();
            if (name == null && c == '[') {
                name = text.toString().strip();
                text.setLength(0);
            } else if (name != null && c == ']') {
                Property property = new Property(name, text.toString().strip());
                properties.add(property);
                boolean numbersTheGame = "GM".equals(name) && Words.isNumber(property.value());
                isSgf |= "FF".equals(name) || "SZ".equals(name) || numbersTheGame;
                name = null;
                text.setLength(0);
            } else {
                text.append(c);
            }
        }
        return false;
    }

    private boolean isAtAnotherGame() {
        if (cursor.isAtLineEnd()) {
            return false;
        }
        if ((cursor.peek() == '(' || cursor.peek() == '[')
                && cursor.matcher(NEXT_RECORD).lookingAt()) {
            return true;
        }
        // In SGF the opening delimiter also begins a variation, so there it is no sign of another game.
        if (name == null && !isSgf && seesStartOfNextGame()) {
            return true;
        }
        boolean inComment = name != null && name.startsWith("C");
        return cursor.isAtLineStart() && !inComment && seesAnotherFormat();
    }

    /** Tells whether a second opening delimiter, GM or BO follows. A game has only one of each. */
    private boolean seesStartOfNextGame() {
        return cursor.sees(OPENING) || seesAgain("GM") || seesAgain("BO");
    }

    /** Tells whether the line is a PGN tag or a plain move list. */
    private boolean seesAnotherFormat() {
        if (cursor.matcher(PgnTag.BEGINS).lookingAt()) {
            return true;
        }
        return !cursor.rest().contains("]") && !MoveRuns.in(cursor.rest()).isEmpty();
    }

    private boolean seesAgain(String wanted) {
        return cursor.sees(wanted)
                && properties.stream().anyMatch(property -> property.name().equals(wanted));
    }

    /** Takes the next character. A line end is read as a space. */
    private char nextCharacter() {
        if (cursor.isAtLineEnd()) {
            cursor.nextLine();
            return ' ';
        }
        char next = cursor.peek();
        cursor.skip(1);
        return next;
    }

    private static GameRecord recordOf(List<Property> properties) {
        Map<String, String> values = new HashMap<>();
        properties.forEach(property -> values.put(property.name(), property.value()));
        if (!"othello".equalsIgnoreCase(values.getOrDefault("GM", "othello"))) {
            throw new UserError("the game is " + Echo.quoted(values.get("GM")) + ", not Othello");
        }
        RecordBuilder moves = new RecordBuilder(startOf(values.getOrDefault("BO", "")));
        for (Property property : properties) {
            if (!property.name().matches("[A-Za-z]\\w*")) {
                throw new UserError(Echo.quoted(property.name()) + " is not the name of a property");
            }
            if (List.of("B", "W").contains(property.name())) {
                play(property, moves);
            }
        }
        Map<Tag, String> tags = new EnumMap<>(Tag.class);
        GgfWriter.PROPERTIES.forEach((tag, name) -> tags.put(tag, values.getOrDefault(name, "")));
        tags.put(Tag.TYPE, values.getOrDefault("TY", ""));
        return moves.toRecord(tags, resultOf(values), List.of());
    }

    private static void play(Property property, RecordBuilder moves) {
        String move = property.value().split("/", 2)[0].strip();
        moves.expect("B".equals(property.name()) ? Piece.BLACK : Piece.WHITE);
        if (move.regionMatches(true, 0, "p", 0, 1)) {
            moves.pass();
        } else {
            moves.play(Square.named(move)
                    .orElseThrow(() -> moves.atNextMove(Echo.quoted(move) + " is not a square; expected a1 to h8")));
        }
    }

    /** Parses BO: the size, 64 squares with {@code *} for Black, and the side to move, which is Black if omitted. */
    private static Snapshot startOf(String board) {
        String size = board.replaceFirst("(?s)\\D.*", "");
        if (!"8".equals(size)) {
            throw new UserError(
                    size.isEmpty()
                            ? "it has no board (BO)"
                            : "the board's size is " + Echo.shortened(size) + ", and only 8x8 Othello is played here");
        }
        String squares = board.substring(1).replaceAll("\\s", "").toUpperCase(Locale.ROOT);
        boolean endsWithSideToMove = board.matches(".*\\S{2}\\s\\S");
        if (!squares.matches(endsWithSideToMove ? "[-*O]{64}[*O]" : "[-*O]{64}[*O]?")) {
            throw new UserError("the board (BO) must be 64 of *, O and -, then the side to move");
        }
        return PositionText.read(
                squares.replace('*', 'X') + (squares.length() == Square.ALL.size() ? "X" : ""), List.of());
    }

    /** Returns the result, if any. The engine Edax marks an unfinished game with a margin of more than 64. */
    private static Optional<Result> resultOf(Map<String, String> values) {
        Matcher result = RESULT.matcher(values.getOrDefault("RE", ""));
        String komi = values.getOrDefault("KM", "");
        boolean hasKomi = RESULT.matcher(komi).matches() && Words.isNumber(komi);
        if (!result.matches()) {
            return Optional.empty();
        }
        boolean impossibleMargin = !hasKomi && Math.abs(Double.parseDouble(result.group(1))) > Square.ALL.size();
        if (impossibleMargin || ":l".equals(result.group(2))) {
            return Optional.empty();
        }
        return Optional.of(new Result.Margin(
                Double.parseDouble(result.group(1)),
                Objects.requireNonNullElse(result.group(2), ""),
                hasKomi ? Double.parseDouble(komi) : 0,
                values.getOrDefault("TY", "").contains("a")));
    }
}
