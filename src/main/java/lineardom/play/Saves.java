package lineardom.play;

import java.nio.file.Path;
import java.util.function.Function;

/** Where one game is saved. Each method says whether it was, and tells the person if not. */
public interface Saves {
    /** Under a name that a person typed, or with none, one that they are asked for. */
    boolean saveAs(String typedName, Function<Path, String> text);

    /** Asks whether to save, and then until that works or is declined. */
    boolean offerSave(Function<Path, String> text);

    /** Without asking, in the game's own file or under a free name. Any thread may call this, even during shutdown. */
    boolean keep(String text);

    /** From now on it is another game, which must not replace this one's files unasked. */
    void startAfresh();
}
