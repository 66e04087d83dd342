package lineardom.othello.rules;

/** A disc, by the colour that it shows. Black moves first. */
public enum Piece {
    BLACK("Black"),
    WHITE("White");

    private final String colour;

    Piece(String colour) {
        this.colour = colour;
    }

    public Piece opposite() {
        return this == BLACK ? WHITE : BLACK;
    }

    public String colour() {
        return colour;
    }
}
