package lineardom.othello.text;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import lineardom.console.Palette;
import lineardom.io.Echo;
import lineardom.othello.records.BoardSymbols;
import lineardom.othello.rules.Board;
import lineardom.othello.rules.Outcome;
import lineardom.othello.rules.Piece;
import lineardom.othello.rules.Player;
import lineardom.othello.rules.Position;
import lineardom.othello.rules.Square;

/**
 * Draws an Othello board as text, and puts its disc counts and its outcome into words. A row looks like {@code 4 . . +
 * W B . . *}, where B and W are discs, + marks a legal move, and * is an unplayable square.
 */
public final class BoardText {
    private static final int MAX_NAME_LENGTH = 80;

    private BoardText() {}

    /** Draws the board in nine lines, with no final line end. The marked squares are shown as {@code +}. */
    public static String draw(Board board, List<Square> marked, Palette palette) {
        return draw(board, marked, Optional.empty(), palette);
    }

    /** Draws the board with the last move in parentheses, which take the place of the spaces beside it. */
    public static String draw(Board board, List<Square> marked, Optional<Square> last, Palette palette) {
        StringBuilder text = new StringBuilder("  a b c d e f g h");
        for (Square square : Square.ALL) {
            if (square.index() % Square.SIDE == 0) {
                text.append('\n').append(square.index() / Square.SIDE + 1);
            }
            boolean isLast = last.equals(Optional.of(square));
            text.append(isLast ? "(" : text.charAt(text.length() - 1) == ')' ? "" : " ")
                    .append(
                            marked.contains(square)
                                    ? palette.paint("+", Palette.Ink.GREEN)
                                    : symbol(board.at(square), palette))
                    .append(isLast ? ")" : "");
        }
        return text.toString();
    }

    public static String draw(Board board) {
        return draw(board, List.of(), Palette.PLAIN);
    }

    public static String counts(Board board) {
        return "Black " + board.count(Piece.BLACK) + ", White " + board.count(Piece.WHITE);
    }

    public static String name(Player player) {
        return Echo.shortened(player.name(), MAX_NAME_LENGTH) + " ("
                + player.piece().colour() + ")";
    }

    /** Says who won. The game must be over. */
    public static String outcome(Board board) {
        return outcome(board, BoardText::name);
    }

    /** Returns the name with its colour, or the name alone if it is the same as the colour. */
    public static String briefName(Player player) {
        return player.name().equals(player.piece().colour()) ? player.name() : name(player);
    }

    public static String outcome(Board board, Function<Player, String> names) {
        if (!(board.outcome().orElseThrow() instanceof Outcome.Win win)) {
            return "Game over: a tie between " + names.apply(board.player(Piece.BLACK)) + " and "
                    + names.apply(board.player(Piece.WHITE));
        }
        String loss = win.conceded()
                ? " conceded"
                : " loses, " + board.count(win.winner().piece()) + " to "
                        + board.count(win.loser().piece());
        return "Game over: " + names.apply(win.winner()) + " wins; " + names.apply(win.loser()) + loss;
    }

    private static String symbol(Position position, Palette palette) {
        String letter = position.canPlay() ? "." : String.valueOf(BoardSymbols.SAVE.write(position));
        return position.piece()
                .map(piece -> palette.paint(letter, piece == Piece.BLACK ? Palette.Ink.CYAN : Palette.Ink.YELLOW))
                .orElse(letter);
    }
}
