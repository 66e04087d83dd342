package lineardom.othello.computer;

import java.util.Random;
import lineardom.othello.rules.Boards;
import lineardom.othello.rules.Start;

final class Positions {
    private Positions() {}

    /** A position of a random game in which the side to move has a move. */
    static BitBoard after(int empties, int unplayable, Random random) {
        while (true) {
            BitBoard board = BitBoard.of(Boards.started(Start.STANDARD, unplayable, random));
            while (!board.isOver() && board.empties() > empties) {
                board = board.after(board.options()[random.nextInt(board.options().length)]);
            }
            if (board.moves() != 0) {
                return board;
            }
        }
    }
}
