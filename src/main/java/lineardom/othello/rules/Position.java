package lineardom.othello.rules;

import java.util.Optional;

/**
 * What one square of the board holds: a disc or nothing. The course assignment that this program implements prescribes
 * the name, which does not mean the state of the whole board. It is immutable, so a move puts a new one in its place.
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
