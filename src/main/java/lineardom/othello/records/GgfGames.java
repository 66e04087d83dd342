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
import lineardom.io.TextLines;
import lineardom.io.UserError;
import lineardom.io.Words;
import lineardom.othello.rules.Piece;
import lineardom.othello.rules.Square;

/** The Generic Game Format of the Othello servers: {@code (;}, properties such as {@code B[f5]}, and {@code ;)}. */
final class GgfGames implements Games {
    private static final String OPENING = "(;";
    private static final int LONGEST_GAME = 1 << 20;
    private static final Pattern RESULT = Pattern.compile("([+-]?\\d{1,3}(?:\\.\\d*)?)(:\\w)?");

    private final TextLines source;
    private String line = "";
    private int at;

    private record Property(String name, String value) {}

    GgfGames(TextLines source) {
        this.source = source;
    }

    @Override
    public Optional<Unread> next() {
        while (line != null && line.indexOf(OPENING, at) < 0) {
            nextLine();
        }
        if (line == null) {
            return Optional.empty();
        }
        at = line.indexOf(OPENING, at) + OPENING.length();
        int first = source.number();
        List<Property> properties = new ArrayList<>();
        StringBuilder text = new StringBuilder();
        String name = null;
        for (int length = 0; line != null && length < LONGEST_GAME; length++) {
            if (line.startsWith(name == null ? OPENING : OPENING + "GM[", at)) {
                break;
            }
            if (name == null && line.startsWith(";)", at)) {
                return Optional.of(new Unread(first, () -> recordOf(properties)));
            }
            char c = nextCharacter();
            if (name == null && c == '[') {
                name = text.toString().strip();
                text.setLength(0);
            } else if (name != null && c == ']') {
                properties.add(new Property(name, text.toString().strip()));
                name = null;
                text.setLength(0);
            } else {
                text.append(c);
            }
        }
        return Unread.refused(first, "it is cut off: no \";)\" ends it");
    }

    /** A line's end reads as a space. */
    private char nextCharacter() {
        if (at < line.length()) {
            return line.charAt(at++);
        }
        nextLine();
        return ' ';
    }

    private void nextLine() {
        line = source.readAnyLine();
        at = 0;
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
        if (!squares.matches("[-*O]{64}[*O]?")) {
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
