package lineardom.othello.records;

import lineardom.othello.rules.Piece;

/** The facts that a record may give about its game, each with the name of its PGN tag. */
public enum Tag {
    EVENT("Event"),
    DATE("Date"),
    BLACK("Black"),
    WHITE("White"),
    /** A seat tag holds the level of the computer that plays that colour, if one does. */
    BLACK_SEAT("BlackSeat"),
    WHITE_SEAT("WhiteSeat"),
    /** This holds the strength of {@code expert}, unless it plays at full strength. */
    STRENGTH("Strength"),
    /** This is GGF's game type (TY), such as {@code 8a} for an anti game. PGN has no such tag. */
    TYPE("");

    private final String inPgn;

    Tag(String inPgn) {
        this.inPgn = inPgn;
    }

    public static Tag nameOf(Piece piece) {
        return piece == Piece.BLACK ? BLACK : WHITE;
    }

    public static Tag seatOf(Piece piece) {
        return piece == Piece.BLACK ? BLACK_SEAT : WHITE_SEAT;
    }

    String inPgn() {
        return inPgn;
    }
}
