package lineardom.play;

import java.util.List;

/**
 * Where one game is saved. Each method tells whether it was, and tells the person if not. A file that holds other
 * moves, or more of the game, is never replaced without being kept.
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

    /** The same under a free name, for a second line of the game. */
    boolean saveUnderAFreeName(Save save);

    /** From now on it is another game, which must not replace this one's files unasked. */
    void startAfresh();
}
