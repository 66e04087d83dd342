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

/** Reads one game of the servers' Generic Game Format: {@code (;}, properties such as {@code B[f5]}, and {@code ;)}. */
public final class GgfGame {
    static final String OPENING = "(;";

    /** The opening, or what shows a game that has lost it. */
    static final Pattern SIGN = Pattern.compile("\\(;|\\b(?:GM\\[|BO\\[\\d|[BW]\\[[a-hA-H][1-8])");

    private static final Pattern RESULT = Pattern.compile("([+-]?\\d{1,3}(?:\\.\\d*)?)(:\\w)?");
    private static final Pattern NEXT_RECORD = Pattern.compile("\\(;(?:GM|FF)\\[|\\[(?:Event|Black|White|Result) \"");

    private final Cursor cursor;
    private final List<Property> properties = new ArrayList<>();
    private final StringBuilder text = new StringBuilder();

    /** Of the property whose value is being read; null between properties. */
    private String name;

    private boolean sgf;

    private record Property(String name, String value) {}

    private GgfGame(Cursor cursor) {
        this.cursor = cursor;
    }

    /** The first game of a text. */
    public static GameRecord of(String text) {
        Cursor cursor = new Cursor(TextFiles.of(text, "the game"));
        cursor.nextLine();
        return read(cursor).game().get();
    }

    /** The cursor is at a {@link #SIGN}. */
    static Games.Unread read(Cursor cursor) {
        int line = cursor.lineNumber();
        boolean opened = cursor.sees(OPENING);
        cursor.skip(opened ? OPENING.length() : 0);
        GgfGame game = new GgfGame(cursor);
        boolean closed = game.readProperties();
        if (game.sgf || !closed) {
            return Games.Unread.refused(
                    line,
                    game.sgf
                            ? "SGF is not read; GGF, PGN, WTHOR and move lists are"
                            : "it is cut off: no \";)\" ends it");
        }
        return new Games.Unread(line, () -> recordOf(game.properties), opened ? "" : "no \"(;\" begins it");
    }

    /** Says whether the game was closed before the next began. */
    private boolean readProperties() {
        for (int length = 0; !cursor.isAtTheEnd() && length < MixedGames.LONGEST && !isAtAnotherGame(); length++) {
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
                sgf |= "FF".equals(name) || "SZ".equals(name) || "GM".equals(name) && Words.isNumber(property.value());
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
        // In SGF the opening also begins a variation.
        if (name == null && !sgf && (cursor.sees(OPENING) || seesAgain("GM") || seesAgain("BO"))) {
            return true;
        }
        boolean inComment = name != null && name.startsWith("C");
        return cursor.isAtLineStart()
                && !inComment
                && (cursor.matcher(PgnTag.BEGINS).lookingAt()
                        || !cursor.rest().contains("]")
                                && !MoveRuns.in(cursor.rest()).isEmpty());
    }

    private boolean seesAgain(String wanted) {
        return cursor.sees(wanted)
                && properties.stream().anyMatch(property -> property.name().equals(wanted));
    }

    /** A line's end reads as a space. */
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
        Moves moves = new Moves(startOf(values.getOrDefault("BO", "")));
        for (Property property : properties) {
            if (!property.name().matches("[A-Za-z]\\w*")) {
                throw new UserError(Echo.quoted(property.name()) + " is not the name of a property");
            }
            if (List.of("B", "W").contains(property.name())) {
                play(property, moves);
            }
        }
        Map<Tag, String> tags = new EnumMap<>(Tag.class);
        GgfText.PROPERTIES.forEach((tag, name) -> tags.put(tag, values.getOrDefault(name, "")));
        tags.put(Tag.TYPE, values.getOrDefault("TY", ""));
        return moves.toRecord(tags, resultOf(values), List.of());
    }

    private static void play(Property property, Moves moves) {
        String move = property.value().split("/", 2)[0].strip();
        moves.expect("B".equals(property.name()) ? Piece.BLACK : Piece.WHITE);
        if (move.regionMatches(true, 0, "p", 0, 1)) {
            moves.pass();
        } else {
            moves.play(Square.named(move)
                    .orElseThrow(() -> moves.atNextMove(Echo.quoted(move) + " is not a square; expected a1 to h8")));
        }
    }

    private static Snapshot startOf(String board) {
        String size = board.replaceFirst("(?s)\\D.*", "");
        if (!"8".equals(size)) {
            throw new UserError(
                    size.isEmpty()
                            ? "it has no board (BO)"
                            : "the board's size is " + Echo.shortened(size) + ", and only 8x8 Othello is played here");
        }
        String squares = board.substring(1).replaceAll("\\s", "").toUpperCase(Locale.ROOT);
        if (!squares.matches(board.matches(".*\\S{2}\\s\\S") ? "[-*O]{64}[*O]" : "[-*O]{64}[*O]?")) {
            throw new UserError("the board (BO) must be 64 of *, O and -, then the side to move");
        }
        return PositionText.read(
                squares.replace('*', 'X') + (squares.length() == Square.ALL.size() ? "X" : ""), List.of());
    }

    /** Edax gives an unfinished game a margin that no game can have. */
    private static Optional<Result> resultOf(Map<String, String> values) {
        Matcher result = RESULT.matcher(values.getOrDefault("RE", ""));
        String komi = values.getOrDefault("KM", "");
        boolean hasKomi = RESULT.matcher(komi).matches() && Words.isNumber(komi);
        if (!result.matches()
                || !hasKomi && Math.abs(Double.parseDouble(result.group(1))) > Square.ALL.size()
                || ":l".equals(result.group(2))) {
            return Optional.empty();
        }
        return Optional.of(new Result.Margin(
                Double.parseDouble(result.group(1)),
                Objects.requireNonNullElse(result.group(2), ""),
                hasKomi ? Double.parseDouble(komi) : 0,
                values.getOrDefault("TY", "").contains("a")));
    }
}
