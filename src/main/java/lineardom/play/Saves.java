package lineardom.play;

import java.util.List;

/**
 * Chooses the files for one game's saves and writes them, so that this package needs no console. Each method that saves
 * tells whether it succeeded, and reports a failure to the player. A file that holds other moves, or more of the game,
 * is never replaced without keeping a copy.
 */
public interface Saves {
    /** Takes note of the positions that the file of a loaded game holds. */
    void noteLoaded(List<?> positions);

    /** Saves under the name that the player typed. If that is empty, it asks for a name. */
    boolean saveAs(String typedName, Save save);

    /** Asks the question, and then for a name until the save works or is declined. */
    boolean offerSave(String question, Save save);

    /** Saves without asking, in the same file every time. Any thread may call this, even during shutdown. */
    boolean autosave(Save save);

    /** Saves without asking, under a name that is not in use, so that a variation does not replace the game. */
    boolean saveUnderAFreeName(Save save);

    /** Forgets this game's files, so that the next game does not replace them without asking. */
    void startAfresh();
}
