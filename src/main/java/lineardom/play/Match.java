package lineardom.play;

import java.nio.file.Path;
import java.util.Optional;
import lineardom.io.UserError;

/**
 * One game, as a {@link Session} runs it. It stands at the position that it was last shown, and prints its own results.
 *
 * @param <P> a position that nothing changes any more, which knows the move that led to it, and is equal to another
 *     that was reached by the same moves
 * @param <M> a move
 */
public interface Match<P, M> {
    /** Why the game goes to a position that does not follow from the present one. */
    enum Jump {
        UNDO,
        GOTO
    }

    /** Prints the opening, and returns the positions of a loaded game, or else just the first. */
    History<P> begin();

    boolean isOver();

    /** The move that is made without asking anybody, such as a computer's. Empty if a person must decide. */
    Optional<M> automaticMove();

    /** Empty for a line with no move in it. One that cannot be read is a {@link UserError}. */
    Optional<M> read(String typed);

    Optional<String> refusalOf(M move);

    /** Returns the position after a move that is not refused. It changes nothing. */
    P after(M move);

    /** Stands at a position that follows the present one, and prints its move. */
    void showMove(P next);

    /** Stands at any position of the game, and prints it. */
    void showJump(P position, Jump why);

    /** Whether a person's decision led to the position. */
    boolean wasDecided(P position);

    /** If the rules do not let an undo go back to the position, how far it may go, in words that end a sentence. */
    Optional<String> undoLimitBefore(P earlier);

    /** Prints whatever closes the game, whether it is over or the players have left. */
    void finish();

    /** The game up to the position, as its usual save. */
    String save(P position);

    /** The same for a file that a person has named, whose name or present content may matter. */
    String saveAs(P position, Path file);
}
