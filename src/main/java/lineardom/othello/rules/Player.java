package lineardom.othello.rules;

/** A player's name, and the colour that they play. */
public record Player(String name, Piece piece) {
    /** Returns a player who is named after the colour, for file formats that have no names. */
    static Player unnamed(Piece piece) {
        return new Player(piece.colour(), piece);
    }
}
