package lineardom.domination.computer;

/**
 * One position on the current path of the search in {@link FastGame}. Each depth reuses one instance, so that a move
 * seldom allocates. The {@code long[]} fields are bitboards, with one bit for each cell.
 */
final class Ply {
    /** These are the cells of the side to play. {@code opposing} holds those of the other side. */
    final long[] own;

    final long[] opposing;
    /** A line may not start or end on these cells now, because they are marked or a recent play bars (forbids) them. */
    final long[] closed;
    /** These cells are still barred at this depth by plays that were made before the search began. */
    final long[] inheritedBars;
    /** The first {@code liveCount} of these line numbers may yet be drawn. The list only shrinks with depth. */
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
