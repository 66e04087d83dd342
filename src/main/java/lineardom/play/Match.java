package lineardom.play;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import lineardom.search.Level;

/**
 * One game, as a {@link Session} runs it. It prints its own results.
 *
 * @param <M> a move
 */
public interface Match<M> {
    /** A move that was made, and whether it was a person's decision. */
    record Made<M>(M move, boolean decided) {}

    /** Prints the opening. */
    void begin();

    boolean isOver();

    /** Empty if it is a person's turn. */
    Optional<Level> computerToMove();

    M choiceOf(Level level);

    /** Empty for a line with no move in it. One that cannot be read is a {@link UserError}. */
    Optional<M> read(String typed);

    /** Makes the move, or says why not and changes nothing. */
    Optional<String> play(M move);

    /** The latest moves, the oldest first, as far back as they may be taken. */
    List<Made<M>> undoable();

    void takeBack(int moves);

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
