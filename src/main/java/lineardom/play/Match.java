package lineardom.play;

import java.nio.file.Path;
import java.util.Optional;
import lineardom.io.UserError;

/**
 * What a game must provide so that a {@link Session} can run it at the keyboard: its rules, its computer players, its
 * printing and the text of its saves. The session keeps the past positions and decides what happens next. A match only
 * tracks the current position, which is the last one given to {@link #showMove} or {@link #showJump}.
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

    /** Parses a move, or returns nothing if the line has none. A malformed line throws a {@link UserError}. */
    Optional<M> read(String typed);

    /** Returns why the move may not be made now, or nothing if it may. */
    Optional<String> refusalOf(M move);

    /** Returns the position after a move that is not refused. It changes nothing. */
    P after(M move);

    /** Advances to a position that follows the current one, and prints its move. */
    void showMove(P next);

    /** Goes to any position of the game, and prints it. */
    void showJump(P position, Jump why);

    /** Tells whether the move that led to the position was chosen by a person, and so can be taken back by undo. */
    boolean wasDecided(P position);

    /**
     * If the rules forbid an undo back to the position, returns the words to print after "there is nothing to undo".
     */
    Optional<String> undoLimitBefore(P earlier);

    /** Prints the closing lines, such as the result. It is called when the game is over or the players have left. */
    void finish();

    /** Returns the text that saves the game up to the position, in the game's usual format. */
    String save(P position);

    /** Returns the text to save in a file that a person has named. It may depend on the file's name or content. */
    String saveAs(P position, Path file);
}
