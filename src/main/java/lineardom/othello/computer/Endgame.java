package lineardom.othello.computer;

import java.util.Optional;
import lineardom.othello.rules.Square;

/** Finds the exact final margin as {@code hard} does, with no weights and no threads. */
public final class Endgame {
    /** A best move and the mover's final margin. The move is empty for a pass, or if the game is over. */
    public record Solution(Optional<Square> move, int margin) {}

    private Endgame() {}

    /** Calls {@code tick} every few milliseconds. */
    public static Solution solve(BitBoard board, Runnable tick) {
        if (board.isOver()) {
            return new Solution(Optional.empty(), Bits.finalMargin(board.own(), board.opposing(), board.empty()));
        }
        return board.moves() == 0
                ? new Solution(
                        Optional.empty(),
                        -solve(board.after(BitBoard.PASS), tick).margin())
                : new HardEndgame(board.empties(), tick).mtdf(board);
    }
}
