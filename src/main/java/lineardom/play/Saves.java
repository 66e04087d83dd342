package lineardom.play;

import java.util.List;

/**
 * Writes the saves of one game. Each method that saves tells whether it succeeded, and reports a failure to the player.
 * A file that holds other moves, or more of the game, is never replaced without keeping a copy.
 */
public interface Saves {
    /** Takes note of the positions that the file of a loaded game holds. */
    void noteLoaded(List<?> positions);

    /** Saves under the name that a person typed or, with none, one that they are asked for. */
    boolean saveAs(String typedName, Save save);

    /** Asks the question, and then for a name until the save works or is declined. */
    boolean offerSave(String question, Save save);

    /** Saves without asking, in the game's own file. Any thread may call this, even during shutdown. */
    boolean autosave(Save save);

    /** Saves without asking, under a name that is not in use. This is for a trial line beside the game. */
    boolean saveUnderAFreeName(Save save);

    /** Forgets this game's files, so that the next game does not replace them without asking. */
    void startAfresh();
}
