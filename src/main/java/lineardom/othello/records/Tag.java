package lineardom.othello.records;

import lineardom.othello.rules.Piece;

/** What a record may say about its game, under its name in PGN. */
public enum Tag {
    EVENT("Event"),
    DATE("Date"),
    BLACK("Black"),
    WHITE("White"),
    /** The level, if a computer plays. */
    BLACK_SEAT("BlackSeat"),
    WHITE_SEAT("WhiteSeat"),
    /** That of {@code expert}, if it is not full. */
    STRENGTH("Strength"),
    /** GGF's TY, such as {@code 8a} for an anti game. PGN has no such tag. */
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
