package lineardom.othello.records;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import lineardom.io.Words;
import lineardom.othello.rules.Position;
import lineardom.othello.rules.Square;

/**
 * Finds the games that pass through a given position, for {@code othello games --opening}. A game also matches if it is
 * a rotation or reflection of that opening, in any of the four orientations that leave the standard start unchanged.
 */
public final class OpeningFilter {
    /**
     * The symmetries that keep the standard start, as maps of a square's index: the identity, the half turn, and the
     * reflections in the two diagonals. Each is its own inverse.
     */
    private static final List<IntUnaryOperator> SYMMETRIES =
            List.of(index -> index, index -> 63 - index, OpeningFilter::transposed, index -> 63 - transposed(index));

    private final List<Snapshot> orientations;

    /** Creates a filter from a position, or from a move list that is played from {@code start}. */
    public OpeningFilter(String text, Snapshot start) {
        Snapshot position =
                MoveListReader.recordOf(Words.trim(text), start).now().afterAnyForfeit();
        this.orientations = SYMMETRIES.stream()
                .map(symmetry -> transformed(position, symmetry))
                .toList();
    }

    /** Tells whether the game reaches the position, by any order of moves. */
    public boolean isIn(GameRecord game) {
        int moves = movesTo(game);
        return moves >= 0 && moves <= game.moves().size() && orientations.contains(positionIn(game));
    }

    /** Returns the move that a matching game played next, in the orientation in which the opening was given. */
    public Optional<Square> nextIn(GameRecord game) {
        Snapshot position = positionIn(game);
        return game.moves().stream()
                .skip(movesTo(game))
                .limit(1)
                .flatMap(move -> IntStream.range(0, SYMMETRIES.size())
                        .filter(at -> orientations.get(at).equals(position))
                        .mapToObj(at -> new Square(SYMMETRIES.get(at).applyAsInt(move.index()))))
                // In a symmetric position, equivalent moves are all reported as the one furthest to the right.
                .max(Comparator.comparingInt(square -> square.index() % Square.SIDE));
    }

    private static Snapshot transformed(Snapshot position, IntUnaryOperator symmetry) {
        List<Position> squares = position.positions();
        return Snapshot.of(
                Square.ALL.stream()
                        .map(square -> squares.get(symmetry.applyAsInt(square.index())))
                        .toList(),
                position.toMove());
    }

    private static int transposed(int index) {
        return index % Square.SIDE * Square.SIDE + index / Square.SIDE;
    }

    /** Returns how many moves the game takes to have as many discs as the opening. */
    private int movesTo(GameRecord game) {
        return game.start().empties() - orientations.get(0).empties();
    }

    private Snapshot positionIn(GameRecord game) {
        return game.upTo(movesTo(game)).now().afterAnyForfeit();
    }
}
