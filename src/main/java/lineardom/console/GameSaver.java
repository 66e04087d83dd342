package lineardom.console;

import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntFunction;
import lineardom.io.AtomicFile;
import lineardom.io.Echo;
import lineardom.io.FileNames;
import lineardom.io.UserError;
import lineardom.play.Save;
import lineardom.play.Saves;

/**
 * Writes the saves of one game, and asks for their file names, without ever losing what a file held.
 *
 * <p>A file that the game was loaded from or saved to is one of its <i>own</i> files. It is simply replaced if the new
 * save has all of its moves. Otherwise, as after an undo, the old content is first kept as {@code NAME~}. Any other
 * existing file is kept in the same way, and {@code save} asks before replacing it.
 */
public final class GameSaver implements Saves {
    private final Terminal terminal;
    private final IntFunction<Path> numberedNames;

    /** This maps each own file to the positions that it holds. They are unknown if the file was only partly loaded. */
    private final Map<Path, Optional<List<?>>> ownFiles = new HashMap<>();

    private Optional<Path> loadedFile = Optional.empty();
    private Optional<Path> lastFile = Optional.empty();

    /** This is the file that autosaves go to, once that is known. */
    private Optional<Path> autosaveFile = Optional.empty();

    /** The pattern, such as {@code game-%d.txt}, gives the file names for a game that nobody has named. */
    public GameSaver(Terminal terminal, String numberedNames) {
        this.terminal = terminal;
        this.numberedNames = number -> terminal.folder().resolve(numberedNames.formatted(number));
    }

    /** Makes the file that the game was loaded from one of its own files. */
    public void adopt(Path file) {
        adoptPartlyLoaded(file);
        loadedFile = Optional.of(file);
    }

    /** Adopts a file that holds more than was loaded, such as plays after the end. A save will back it up. */
    public void adoptPartlyLoaded(Path file) {
        ownFiles.put(file, Optional.empty());
        lastFile = Optional.of(file);
    }

    /** Makes {@link #autosave} write to this file, and not under a free name. */
    public void autosaveIn(Path file) {
        autosaveFile = Optional.of(file);
    }

    @Override
    public void noteLoaded(List<?> positions) {
        loadedFile.ifPresent(file -> ownFiles.put(file, Optional.of(positions)));
    }

    @Override
    public void startAfresh() {
        ownFiles.clear();
        loadedFile = Optional.empty();
        lastFile = Optional.empty();
        autosaveFile = Optional.empty();
    }

    @Override
    public boolean saveAs(String typedName, Save save) {
        Optional<Path> file = typedName.isEmpty() ? askForName(save) : Optional.of(TypedPaths.of(typedName));
        if (!typedName.isEmpty()
                && wouldLoseContent(file.get(), save)
                && terminal.keyboard().isInteractive()) {
            terminal.say(nameOf(file.get()) + " holds more of the game, or other moves. Name it again to replace it.");
            file = askForName(save);
        }
        return file.isPresent() && save(file.get(), save);
    }

    /** Saves the game and tells whether that worked. A failure is reported and not thrown, so that the game goes on. */
    boolean save(Path file, Save save) {
        try {
            String text = save.text().apply(file);
            boolean isUnrelatedFile =
                    Files.isRegularFile(file) && asOwnFile(file).isEmpty() && !isTheAutosave(file);
            if (isUnrelatedFile && !mayReplace(nameOf(file))) {
                return false;
            }
            terminal.out().flush();
            return write(file, text, save);
        } catch (UserError unsuitable) {
            terminal.report(unsuitable.getMessage());
            return false;
        }
    }

    @Override
    public boolean offerSave(String question, Save save) {
        while (terminal.keyboard().confirm(question)) {
            if (saveAs("", save)) {
                return true;
            }
        }
        return false;
    }

    @Override
    public boolean autosave(Save save) {
        if (autosaveFile.isPresent()) {
            return write(autosaveFile.get(), save.text().apply(autosaveFile.get()), save);
        }
        boolean saved = saveUnderAFreeName(save);
        autosaveFile = saved ? lastFile : autosaveFile;
        return saved;
    }

    @Override
    public boolean saveUnderAFreeName(Save save) {
        try {
            Path claimed = SafeFiles.claim(numberedNames);
            boolean written = write(claimed, save.text().apply(claimed), save);
            if (!written) {
                claimed.toFile().delete();
            }
            return written;
        } catch (UserError failure) {
            sayAtOnce(Terminal.PREFIX + failure.getMessage());
            return false;
        }
    }

    /**
     * Asks for a file's name. On a terminal, Enter takes the last name used, or an unused one if saving there would
     * lose something. In a pipe, an empty line cancels.
     */
    private Optional<Path> askForName(Save save) {
        Optional<Path> offered = terminal.keyboard().isInteractive()
                ? lastFile.filter(file -> !wouldLoseContent(file, save))
                        .or(() -> Optional.of(SafeFiles.firstFree(numberedNames)))
                : Optional.empty();
        String enter = offered.map(file -> "for " + nameOf(file)).orElse("to go back");
        Function<String, Optional<Path>> reader = name -> name.isEmpty() ? offered : fileNamed(name);
        return terminal.keyboard()
                .askForFile("Save as (a file name, or Enter " + enter + "): ", reader)
                .flatMap(file -> file);
    }

    /** Reads the name. On a terminal, y or n is taken for an answer and not a name: n cancels, and y asks again. */
    private Optional<Path> fileNamed(String name) {
        Optional<Boolean> answer =
                Keyboard.yesOrNo(name).filter(any -> terminal.keyboard().isInteractive());
        if (answer.orElse(false)) {
            throw new UserError("type the name of the file, or n to go back");
        }
        return answer.isPresent() ? Optional.empty() : Optional.of(TypedPaths.of(name));
    }

    /**
     * Asks whether to replace a file. A script cannot know that it will be asked, so if its next line is not y or n,
     * that line is left for the game to read.
     */
    private boolean mayReplace(String name) {
        Keyboard keyboard = terminal.keyboard();
        String question = name + " exists. Replace it?";
        if (!keyboard.isInteractive()) {
            Optional<String> line = keyboard.ask(question + " (y/n) ");
            line.ifPresent(keyboard::handBack);
            if (line.flatMap(Keyboard::yesOrNo).isEmpty()) {
                terminal.report(name + ": not saved, since the file exists and the next line is not y or n");
                return false;
            }
        }
        boolean replace = keyboard.confirm(question);
        if (!replace) {
            terminal.say("Not saved.");
        }
        return replace;
    }

    private boolean write(Path file, String text, Save save) {
        try {
            if (asOwnFile(file).isPresent() && !wouldLoseContent(file, save)) {
                AtomicFile.save(file, text);
            } else {
                Consumer<String> reportBackup = message -> sayAtOnce(Terminal.PREFIX + message);
                SafeFiles.replace(file, out -> out.print(text), StandardOpenOption.DSYNC, reportBackup);
            }
        } catch (UserError failure) {
            sayAtOnce(Terminal.PREFIX + failure.getMessage());
            return false;
        }
        ownFiles.put(asOwnFile(file).orElse(file), Optional.of(save.positions()));
        lastFile = Optional.of(file);
        sayAtOnce("Saved to " + nameOf(file));
        return true;
    }

    /** Tells whether the file is an own file, and holds something that the save does not. */
    private boolean wouldLoseContent(Path file, Save save) {
        Optional<Path> own = asOwnFile(file);
        if (own.isEmpty()) {
            return false;
        }
        boolean keepsEveryMove = ownFiles.get(own.get()).filter(save::includes).isPresent();
        return !keepsEveryMove || save.changesFormat().test(file);
    }

    /** Returns the file's key in {@code ownFiles}, if it has one. The same file may be reached by several paths. */
    private Optional<Path> asOwnFile(Path file) {
        return ownFiles.keySet().stream()
                .filter(name -> TypedPaths.isSame(name, file))
                .findFirst();
    }

    private boolean isTheAutosave(Path file) {
        return autosaveFile.filter(path -> TypedPaths.isSame(path, file)).isPresent();
    }

    /** Prints a message without touching standard output, whose failure may be the reason for this save. */
    private void sayAtOnce(String text) {
        terminal.promptAtOnce(text + "\n");
    }

    private static String nameOf(Path file) {
        return Echo.name(FileNames.show(file));
    }
}
