package lineardom.search;

/**
 * A two-player game as the search sees it: a position that moves are made on and taken back. Turns alternate, so a pass
 * is a move. A move is any number that is not negative, and every value is for the side to move.
 */
public interface Searchable {
    boolean isOver();

    /** Returns the result if the game is over, or else an estimate of it. */
    int value();

    /**
     * Returns at least one move, with the likely best first. The more depth is left, the more a good order is worth.
     */
    int[] moves(int depth);

    void make(int move);

    void unmake();

    /** Returns a hash key that is equal for positions with the same continuations and the same value. */
    long key();

    /** Returns how much has been computed so far, in the game's own units. Search budgets are given in these units. */
    long work();
}
