package lineardom.othello.rules;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import lineardom.io.TextFiles;
import lineardom.othello.records.FourLineSave;

/** Boards for tests. */
public final class Boards {
    private Boards() {}

    /** From a picture with a space between squares. Whatever is not drawn is empty. */
    public static Board drawn(Piece toMove, String picture) {
        String rows = picture.replace(" ", "").replace('.', ' ');
        String save = "Black\nWhite\n" + toMove.colour() + "\n" + rows;
        return FourLineSave.read(TextFiles.of(save, "picture"));
    }

    /** The start, with up to so many squares made unplayable at random. */
    public static Board started(Start start, int unplayable, Random random) {
        List<Position> positions = new ArrayList<>(start.positions());
        random.ints(unplayable, 0, 64)
                .filter(index -> positions.get(index).canPlay())
                .forEach(index -> positions.set(index, new UnplayablePosition()));
        return new Board(positions, Piece.BLACK);
    }

    /** A random move, or the forfeit if there is none. */
    public static Optional<Square> playAtRandom(Board board, Random random) {
        if (board.forfeitIfForced()) {
            return Optional.empty();
        }
        List<Square> moves = board.validMoves();
        Square move = moves.get(random.nextInt(moves.size()));
        board.makeMove(move);
        return Optional.of(move);
    }
}
