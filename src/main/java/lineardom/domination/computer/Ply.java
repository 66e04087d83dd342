package lineardom.domination.computer;

/** One position along the line of play being searched. Each depth reuses its own, so a move allocates nothing. */
final class Ply {
    /** The cells of the side to play, and the other side's. */
    final long[] own;

    final long[] opposing;
    /** The cells that may not be ends now: the marked ones and the barred ones. */
    final long[] closed;
    /** The cells that plays made before the search still bar, this many plays into it. */
    final long[] inheritedBars;
    /** The lines that may yet be drawn. Ends never empty and directions never reopen, so the list only shrinks. */
    int[] live = new int[0];

    int liveCount;
    /** The side to play's score less the other's. */
    int lead;

    int passes;
    /** The move that led here. */
    int move;
    /** A hash of the set of directions that the search has barred. */
    long directionsKey;

    Ply(int words) {
        own = new long[words];
        opposing = new long[words];
        closed = new long[words];
        inheritedBars = new long[words];
    }
}
