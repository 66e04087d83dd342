package lineardom.console;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import lineardom.play.Save;

/**
 * Saves and loads games, for code that was written against an earlier release. The program itself does not use it.
 *
 * @deprecated It is given only a save's text, so it cannot tell when replacing a file would lose moves. Use
 *     {@link GameSaver} and {@link LoadMenu}.
 */
@Deprecated
public final class Saver {
    private final GameSaver saver;

    public Saver(Terminal terminal) {
        this(terminal, "game-%d.txt");
    }

    public Saver(Terminal terminal, String freeNames) {
        this.saver = new GameSaver(terminal, freeNames);
    }

    public static Path pathOf(String typed) {
        return TypedPaths.of(typed);
    }

    public static boolean isSame(Path one, Path other) {
        return TypedPaths.isSame(one, other);
    }

    public static <T> Optional<T> askAndLoad(Terminal terminal, Function<Path, T> loader) {
        return LoadMenu.ask(terminal, file -> false, loader);
    }

    public static <T> Optional<T> askAndLoad(Terminal terminal, Predicate<Path> isSave, Function<Path, T> loader) {
        return LoadMenu.ask(terminal, isSave, loader);
    }

    public void adopt(Path file) {
        saver.adopt(file);
        saver.noteLoaded(List.of());
    }

    public void startAfresh() {
        saver.startAfresh();
    }

    public void keepIn(Path file) {
        saver.autosaveIn(file);
    }

    public boolean save(Path file, String text) {
        return saver.save(file, new Save(name -> text, List.of()));
    }

    public boolean saveAs(String typedName, Function<Path, String> text) {
        return saver.saveAs(typedName, new Save(text, List.of()));
    }

    public boolean askAndSave(String text) {
        return saveAs("", file -> text);
    }

    public boolean offer(String text) {
        return offerSave(file -> text);
    }

    public boolean offerSave(Function<Path, String> text) {
        return saver.offerSave("Save the game first?", new Save(text, List.of()));
    }

    public boolean keep(String text) {
        return saver.autosave(new Save(file -> text, List.of()));
    }
}
