package lineardom.othello.rules;

import java.util.Optional;

/**
 * What one square holds: a disc or nothing. The name is the assignment's, and does not mean the state of the whole
 * board. A position never changes, so a move puts a new one in its place.
 */
public sealed class Position permits UnplayablePosition {
    private final Optional<Piece> piece;

    public Position() {
        this.piece = Optional.empty();
    }

    public Position(Piece piece) {
        this.piece = Optional.of(piece);
    }

    public boolean canPlay() {
        return piece.isEmpty();
    }

    public Optional<Piece> piece() {
        return piece;
    }

    public boolean holds(Piece colour) {
        return piece.isPresent() && piece.get() == colour;
    }
}
