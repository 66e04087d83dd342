package lineardom.play;

import java.nio.file.Path;
import java.util.Optional;
import lineardom.io.UserError;

/**
 * One game, as a {@link Session} runs it. Its current position is the last one given to {@link #showMove} or
 * {@link #showJump}, and it prints its own results.
 *
 * @param <P> an immutable position, which knows the move that led to it, and equals any other that was reached by the
 *     same moves
 * @param <M> a move
 */
public interface Match<P, M> {
    /** Why the game goes to a position that does not follow from the present one. */
    enum Jump {
        UNDO,
        GOTO
    }

    /** Prints the start of the game, and returns the positions of a loaded game, or else just the first position. */
    History<P> begin();

    boolean isOver();

    /** Returns the move that is made without asking, such as a computer's, or nothing if a person must decide. */
    Optional<M> automaticMove();

    /**
     * Reads a move, or returns nothing if the line has none. It throws a {@link UserError} if the line is malformed.
     */
    Optional<M> read(String typed);

    /** Returns why the move may not be made now, or nothing if it may. */
    Optional<String> refusalOf(M move);

    /** Returns the position after a move that is not refused. It changes nothing. */
    P after(M move);

    /** Advances to a position that follows the current one, and prints its move. */
    void showMove(P next);

    /** Goes to any position of the game, and prints it. */
    void showJump(P position, Jump why);

    /** Tells whether a person's decision led to the position. */
    boolean wasDecided(P position);

    /** If the rules forbid undoing back to the position, returns the words that complete "there is nothing to undo". */
    Optional<String> undoLimitBefore(P earlier);

    /** Prints whatever closes the game, whether it is over or the players have left. */
    void finish();

    /** Returns the text that saves the game up to the position, in the game's usual format. */
    String save(P position);

    /** Returns the text to save in a file that a person has named. It may depend on the file's name or content. */
    String saveAs(P position, Path file);
}
