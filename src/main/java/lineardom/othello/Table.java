package lineardom.othello;

import lineardom.console.Palette;
import lineardom.console.Seat;
import lineardom.console.SeedOption;
import lineardom.console.Terminal;
import lineardom.othello.computer.BitBoard;
import lineardom.othello.computer.Opponent;
import lineardom.othello.rules.Board;
import lineardom.othello.rules.Piece;
import lineardom.othello.rules.Player;
import lineardom.othello.rules.Square;
import lineardom.othello.text.BoardText;
import lineardom.search.Level;

/** Where a game is played: the console, and who sits on each side. A save holds none of this. */
record Table(Terminal terminal, Palette palette, Seat black, Seat white, SeedOption seed) {
    Seat seatOf(Player player) {
        return player.piece() == Piece.BLACK ? black : white;
    }

    Square choiceOf(Level level, Board board) {
        return Opponent.choose(level, board, seed.forTurn(BitBoard.of(board).empties()));
    }

    /** The board with its legal moves, the counts, and whose turn it is or how the game ended. */
    void show(Board board) {
        String status =
                board.outcome().isPresent() ? BoardText.outcome(board) : BoardText.name(board.toMove()) + " to move";
        announce("\n" + BoardText.draw(board, board.validMoves(), palette) + "\n" + BoardText.counts(board) + "\n"
                + status);
    }

    void announce(String result) {
        terminal.out().line(result);
        terminal.out().flush();
    }
}
