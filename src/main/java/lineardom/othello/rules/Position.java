package lineardom.othello.rules;

import java.util.Optional;

/**
 * One place on the board. It takes a disc only while it is empty. It never changes: a move puts a new one in its place.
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
