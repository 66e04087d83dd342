package lineardom.othello.records;

import java.util.ArrayList;
import java.util.List;
import lineardom.io.Echo;
import lineardom.io.UserError;
import lineardom.othello.rules.Piece;
import lineardom.othello.rules.Position;
import lineardom.othello.rules.UnplayablePosition;

/**
 * The characters in which a file format writes the squares of a board. In a save, for example, {@code BW *} is a black
 * disc, a white disc, an empty square and an unplayable square (one that never takes a disc).
 *
 * @param empties the characters that are read as an empty square, of which the first is the one written
 * @param expected how an error message describes the allowed characters
 */
public record BoardSymbols(char black, char white, String empties, String expected) {
    public static final BoardSymbols SAVE =
            new BoardSymbols('B', 'W', " .-_□", "B, W, * (unplayable), or a space, ., - or _ (empty)");

    private static final char UNPLAYABLE = '*';

    /** Reads each character, in either letter case. */
    public List<Position> read(String text) {
        List<Position> positions = new ArrayList<>();
        for (int i = 0; i < text.length(); i++) {
            char letter = Character.toUpperCase(text.charAt(i));
            if (letter == black || letter == white) {
                positions.add(new Position(letter == black ? Piece.BLACK : Piece.WHITE));
            } else if (letter == UNPLAYABLE) {
                positions.add(new UnplayablePosition());
            } else if (empties.indexOf(Character.isSpaceChar(letter) ? ' ' : letter) >= 0) {
                positions.add(new Position());
            } else {
                throw new UserError("character " + (i + 1) + " is "
                        + Echo.quoted(Character.toString(text.codePointAt(i))) + "; expected " + expected);
            }
        }
        return positions;
    }

    /** Tells whether the text has an empty square that is written as something other than a space. */
    boolean marksAnEmptySquare(String text) {
        return text.chars().anyMatch(letter -> letter != ' ' && empties.indexOf(letter) >= 0);
    }

    public char write(Position position) {
        if (position.piece().isPresent()) {
            return position.holds(Piece.BLACK) ? black : white;
        }
        return position.canPlay() ? empties.charAt(0) : UNPLAYABLE;
    }
}
