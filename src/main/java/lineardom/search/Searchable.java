package lineardom.search;

/**
 * What a two-player game must provide for {@link AlphaBeta}: a mutable position on which moves are made and taken back.
 * Turns alternate, so a pass is a move. The game encodes each move as a number that is not negative, and gives every
 * value from the point of view of the side to move.
 */
public interface Searchable {
    boolean isOver();

    /** Returns the result if the game is over, or else an estimate of it. */
    int value();

    /** Returns at least one move, with the likely best first. A greater remaining depth justifies a costlier order. */
    int[] moves(int depth);

    void make(int move);

    void unmake();

    /** Returns a hash key that is equal for positions with the same continuations and the same value. */
    long key();

    /** Returns how much has been computed so far, in the game's own units. Search budgets are given in these units. */
    long work();
}
