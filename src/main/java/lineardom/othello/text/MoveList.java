package lineardom.othello.text;

import java.util.List;
import java.util.function.Consumer;
import lineardom.othello.records.GameRecord;
import lineardom.othello.records.MoveListReader;
import lineardom.othello.records.Snapshot;
import lineardom.othello.records.UnplayableSquares;
import lineardom.othello.rules.Board;
import lineardom.othello.rules.Square;

/**
 * Plays a move list such as {@code f5d6c3} on a board, and parses the name of a square. An earlier release made these
 * methods public, so they remain, and pass the work to the {@code records} package.
 */
public final class MoveList {
    private MoveList() {}

    /**
     * Makes the moves on the board, telling the listener of each, as in {@code Move 1: Black f5}.
     *
     * @deprecated Use a {@link GameRecord}.
     */
    @Deprecated
    public static void play(String moves, Board board, Consumer<String> listener) {
        List<Square> squares =
                MoveListReader.recordOf(moves, Snapshot.of(board)).moves();
        for (int i = 0; i < squares.size(); i++) {
            board.forfeitIfForced();
            String colour = board.toMove().piece().colour();
            board.makeMove(squares.get(i));
            listener.accept("Move " + (i + 1) + ": " + colour + " " + squares.get(i));
        }
    }

    public static Square square(String name) {
        return UnplayableSquares.square(name);
    }
}
