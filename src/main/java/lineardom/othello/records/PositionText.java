package lineardom.othello.records;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import lineardom.io.Echo;
import lineardom.io.UserError;
import lineardom.io.Words;
import lineardom.othello.rules.Piece;
import lineardom.othello.rules.Position;
import lineardom.othello.rules.Square;
import lineardom.othello.rules.UnplayablePosition;

/**
 * Reads and writes an Othello position on one line: 64 squares from a1 to h8, and then the side to move. {@code X} is
 * Black, {@code O} is White, {@code -} is empty and {@code *} is unplayable. This is OBF, the usual format of endgame
 * problems. Other programs' variants are read too: B or 0 for Black, W or 1 for White, and a dot for an empty square.
 */
public final class PositionText {
    private static final int SQUARES = Square.ALL.size();
    private static final Pattern BEGINS = Pattern.compile("(?i)(?:\\h*+[-.*XOBW01]){48}.*");

    /** Matches as far as the side to move, if a move comes next, perhaps after a number, a quote or a pass. */
    private static final Pattern BEFORE_MOVES =
            Pattern.compile("(?i)(?:\\h*+[-.*XOBW01]){48,80}?\\h*+(?:black|white|[XOBW01])"
                    + "(?=(?:[\\h,\"'“‘]++|\\d\\d?[.)]++|pass|pa|ps|--){0,8}[a-h][1-8])");

    private PositionText() {}

    /** Tells whether the line is meant as a position, even if it has mistakes. */
    static boolean begins(String line) {
        return BEGINS.matcher(line).matches();
    }

    /** Returns where the position at the start of the line ends: at the moves that follow, or else at a semicolon. */
    static int endIn(String line) {
        Matcher position = BEFORE_MOVES.matcher(line);
        return position.lookingAt() ? position.end() : (line + ";").indexOf(';');
    }

    /**
     * Reads a position, ignoring anything from a semicolon on. The squares in {@code unplayable} become unplayable,
     * whether they are written as empty or as stars.
     */
    public static Snapshot read(String line, List<Square> unplayable) {
        if (BEFORE_MOVES.matcher(line).lookingAt()) {
            throw new UserError("moves follow the position; --move N picks the position after N of them");
        }
        String text = Words.trim(line.split("[;%]", 2)[0]).replaceFirst("(?i)(?<=\\h[bw])(lack|hite)$", "");
        String marks = text.replaceAll("\\h", "").toUpperCase(Locale.ROOT);
        Matcher badMark = Pattern.compile("[^-.*XOBW01]").matcher(marks);
        if (badMark.find() && badMark.start() < SQUARES) {
            throw new UserError("character " + (badMark.start() + 1) + " is " + Echo.quoted(badMark.group())
                    + "; expected X (black), O (white), - (empty) or * (unplayable)");
        }
        boolean lastMarkStandsAlone = text.matches(".*\\h\\H");
        boolean isOnlySpacedSquares = text.matches("(\\H\\h+){63}\\H");
        boolean endsWithSideToMove = lastMarkStandsAlone && !isOnlySpacedSquares || marks.length() > SQUARES;
        int squares = marks.length() - (endsWithSideToMove ? 1 : 0);
        if (squares != SQUARES) {
            throw new UserError("64 squares expected, " + squares + " found");
        }
        boolean mixesLettersAndDigits = marks.substring(0, SQUARES).matches("(?=.*[01]).*[XOBW].*");
        if (mixesLettersAndDigits) {
            throw new UserError("the squares mix letters with 0 or 1, which other programs use for Black and White");
        }
        String plain = marks.replaceAll("[B0]", "X").replaceAll("[W1]", "O").replace('.', '-');
        boolean starsAreNamed = Square.ALL.stream()
                .allMatch(square -> plain.charAt(square.index()) != '*' || unplayable.contains(square));
        boolean hasBlackDisc = plain.lastIndexOf('X', SQUARES - 1) >= 0;
        if (!starsAreNamed && !hasBlackDisc) {
            throw new UserError("* may be a black disc or an unplayable square; write X for a black disc, or name"
                    + " unplayable squares with --unplayable");
        }
        if (!plain.substring(SQUARES).matches("[XO]")) {
            throw new UserError("the side to move, X or O, must follow the squares; found "
                    + Echo.quoted(marks.substring(SQUARES)));
        }
        List<Position> positions = Square.ALL.stream()
                .map(square -> positionOf(plain.charAt(square.index())))
                .toList();
        return Snapshot.of(
                new UnplayableSquares(unplayable).placedOn(positions), plain.endsWith("X") ? Piece.BLACK : Piece.WHITE);
    }

    public static String write(Snapshot snapshot) {
        return snapshot.positions().stream()
                        .map(position ->
                                position.piece().map(PositionText::letterOf).orElse(position.canPlay() ? "-" : "*"))
                        .collect(joining())
                + " " + letterOf(snapshot.toMove());
    }

    private static String letterOf(Piece piece) {
        return piece == Piece.BLACK ? "X" : "O";
    }

    private static Position positionOf(char mark) {
        return switch (mark) {
            case 'X' -> new Position(Piece.BLACK);
            case 'O' -> new Position(Piece.WHITE);
            case '*' -> new UnplayablePosition();
            default -> new Position();
        };
    }
}
