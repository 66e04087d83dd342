package lineardom.othello.records;

import lineardom.othello.rules.Piece;

/** The facts that a {@link GameRecord} may give about its game, each with its tag name in a PGN file. */
public enum Tag {
    EVENT("Event"),
    DATE("Date"),
    BLACK("Black"),
    WHITE("White"),
    /** A seat tag holds the computer's level, such as {@code hard}, if the computer plays that colour. */
    BLACK_SEAT("BlackSeat"),
    WHITE_SEAT("WhiteSeat"),
    /** This holds the strength of the computer level {@code expert}, from 1 to 9. Full strength has no tag. */
    STRENGTH("Strength"),
    /** This is the variant in a GGF file, such as {@code 8a} for anti-Othello, where fewer discs win. PGN lacks it. */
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
