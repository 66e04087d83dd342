package lineardom.play;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import lineardom.search.Level;

/**
 * One game, as a {@link Session} runs it. It stands at the position that it was last shown, and prints its own results.
 *
 * @param <P> a position that nothing changes any more, which knows the move that led to it
 * @param <M> a move
 */
public interface Match<P, M> {
    /** Positions that go on from the present one, or else another game from its start. */
    record Pasted<P>(List<P> positions, boolean goesOn) {}

    /** Prints the opening, and gives the positions of a loaded game, or else just the first. */
    History<P> begin();

    boolean isOver();

    /** Empty if it is a person's turn. */
    Optional<Level> computerToMove();

    M choiceOf(Level level);

    /** A move that the person in turn has ordered beforehand, for which they are not asked. */
    default Optional<M> standingOrder() {
        return Optional.empty();
    }

    /** Empty for a line with no move in it. One that cannot be read is a {@link UserError}. */
    Optional<M> read(String typed);

    /** Empty unless the line holds more than a move. */
    default Optional<Pasted<P>> pasted(String typed) {
        return Optional.empty();
    }

    /** Whether the players have only stepped through a recorded game, so that there is nothing of theirs to save. */
    default boolean isOnRecord() {
        return false;
    }

    Optional<String> refusalOf(M move);

    /** Changes nothing. The move is not refused. */
    P after(M move);

    /** Stands at a position that follows the present one, and prints its move. */
    void showMove(P next);

    /** Stands at any position of the game, and prints it. */
    void showJump(P position, boolean byUndo);

    /** Whether a person's decision led to it. */
    boolean wasDecided(P position);

    /** Whether an undo may go back so far. */
    default boolean mayReturnTo(P earlier) {
        return true;
    }

    /** How many moves led to it, in a game that has {@code goto}. */
    default OptionalInt movesIn(P position) {
        return OptionalInt.empty();
    }

    /** Prints whatever closes the game, whether it is over or the players have left. */
    void finish();

    /** The whole game, as its usual save. */
    String save();

    /** The same for a file that a person has named, whose name or present content may matter. */
    String saveAs(Path file);

    /** A game that saves itself does so whenever this changes. */
    default int round() {
        return 0;
    }
}
