package lineardom.search;

/**
 * A two-player game as the search sees it: a position that moves are made on and taken back. Turns alternate, so a pass
 * is a move. A move is any number that is not negative, and every value is for the side to move.
 */
public interface Searchable {
    boolean isOver();

    /** The result if the game is over, or else an estimate of it. */
    int value();

    /** At least one move, the likeliest best first. More depth left to search is worth more care over the order. */
    int[] moves(int depth);

    void make(int move);

    void unmake();

    /** Equal for positions that have the same future and the same value. */
    long key();

    /** How much has been computed so far, in the game's own units. Budgets are in these, and never in time. */
    long work();
}
