package lineardom.domination.computer;

/** One position on the search's current path. Each depth reuses one instance, so that a move allocates nothing. */
final class Ply {
    /** These are the cells of the side to play. {@code opposing} holds those of the other side. */
    final long[] own;

    final long[] opposing;
    /** These cells may not be ends now, because they are marked or barred. */
    final long[] closed;
    /** These cells are still barred at this depth by plays that were made before the search began. */
    final long[] inheritedBars;
    /** These lines may yet be drawn. Marked cells and permanent bars never go away, so the list only shrinks. */
    int[] live = new int[0];

    int liveCount;
    /** This is the score of the side to play, less that of the other side. */
    int lead;

    int passes;
    /** This is the move that led to the position. */
    int move;
    /** This is a hash of the set of directions that moves in the search have barred. */
    long directionsKey;

    Ply(int words) {
        own = new long[words];
        opposing = new long[words];
        closed = new long[words];
        inheritedBars = new long[words];
    }
}
