package lineardom.othello.rules;

/** Someone at the board, and the colour that they play. */
public record Player(String name, Piece piece) {
    /** For the tools, whose formats have colours but no names. */
    static Player unnamed(Piece piece) {
        return new Player(piece.colour(), piece);
    }
}
