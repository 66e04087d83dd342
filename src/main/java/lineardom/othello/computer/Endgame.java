package lineardom.othello.computer;

import java.util.Optional;
import lineardom.othello.rules.Square;

/**
 * Solves an endgame: it finds a best move and the margin, which is the mover's final lead in discs under perfect play.
 * It runs {@link HardEndgame} on one thread and loads no trained weights, so it suits small positions. {@link Solver}
 * is faster for large ones.
 */
public final class Endgame {
    /** A best move and the mover's final margin. The move is empty for a pass, or if the game is over. */
    public record Solution(Optional<Square> move, int margin) {}

    private Endgame() {}

    /** Solves any position. A long search calls {@code tick} often, so that the caller can show progress. */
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
