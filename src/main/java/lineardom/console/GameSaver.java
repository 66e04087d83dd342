package lineardom.console;

import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntFunction;
import lineardom.io.AtomicFile;
import lineardom.io.Echo;
import lineardom.io.FileNames;
import lineardom.io.UserError;
import lineardom.play.Save;
import lineardom.play.Saves;

/**
 * Saves one game under the names that its players give. A save <i>cuts</i> a file if the file holds moves that the save
 * does not, and such a file is first kept as {@code NAME~}.
 */
public final class GameSaver implements Saves {
    private final Terminal terminal;
    private final IntFunction<Path> freeNames;

    /** This maps each file of this game to the positions that it holds. If they are unknown, any save cuts the file. */
    private final Map<Path, Optional<List<?>>> ownFiles = new HashMap<>();

    private Optional<Path> loaded = Optional.empty();
    private Optional<Path> last = Optional.empty();

    /** This is the file that autosaves go to, once that is known. */
    private Optional<Path> autosaveFile = Optional.empty();

    /** The pattern, such as {@code game-%d.txt}, gives the names for a game that nobody has named. */
    public GameSaver(Terminal terminal, String freeNames) {
        this.terminal = terminal;
        this.freeNames = number -> terminal.folder().resolve(freeNames.formatted(number));
    }

    /** Notes that the game was loaded from the file, which from now on is replaced without asking. */
    public void adopt(Path file) {
        adoptPartlyLoaded(file);
        loaded = Optional.of(file);
    }

    /** Adopts a file that holds more than was loaded from it, such as plays after the end of the game. */
    public void adoptPartlyLoaded(Path file) {
        ownFiles.put(file, Optional.empty());
        last = Optional.of(file);
    }

    /** Makes {@link #autosave} write to this file, and not under a free name. */
    public void autosaveIn(Path file) {
        autosaveFile = Optional.of(file);
    }

    @Override
    public void noteLoaded(List<?> positions) {
        loaded.ifPresent(file -> ownFiles.put(file, Optional.of(positions)));
    }

    @Override
    public void startAfresh() {
        ownFiles.clear();
        loaded = Optional.empty();
        last = Optional.empty();
        autosaveFile = Optional.empty();
    }

    @Override
    public boolean saveAs(String typedName, Save save) {
        Optional<Path> file = typedName.isEmpty() ? askForName(save) : Optional.of(TypedPaths.of(typedName));
        if (!typedName.isEmpty()
                && wouldCut(file.get(), save)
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
            boolean isUnrelatedFile = Files.isRegularFile(file) && known(file).isEmpty() && !isTheAutosave(file);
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
        boolean kept = saveUnderAFreeName(save);
        autosaveFile = kept ? last : autosaveFile;
        return kept;
    }

    @Override
    public boolean saveUnderAFreeName(Save save) {
        try {
            Path claimed = SafeFiles.claim(freeNames);
            boolean written = write(claimed, save.text().apply(claimed), save);
            if (!written) {
                claimed.toFile().delete();
            }
            return written;
        } catch (UserError failure) {
            note(Terminal.PREFIX + failure.getMessage());
            return false;
        }
    }

    /**
     * Asks for a file's name. On a terminal, Enter takes the last name, or a free one if that file would be cut. In a
     * pipe, an empty line cancels.
     */
    private Optional<Path> askForName(Save save) {
        Optional<Path> offered = terminal.keyboard().isInteractive()
                ? last.filter(file -> !wouldCut(file, save)).or(() -> Optional.of(SafeFiles.firstFree(freeNames)))
                : Optional.empty();
        String enter = offered.map(file -> "for " + nameOf(file)).orElse("to go back");
        Function<String, Optional<Path>> reader = name -> name.isEmpty() ? offered : fileNamed(name);
        return terminal.keyboard()
                .askForFile("Save as (a file name, or Enter " + enter + "): ", reader)
                .flatMap(file -> file);
    }

    /** On a terminal, y or n is far likelier to be meant as an answer than as a file's name. */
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
            if (known(file).isPresent() && !wouldCut(file, save)) {
                AtomicFile.save(file, text);
            } else {
                SafeFiles.replace(
                        file, out -> out.print(text), StandardOpenOption.DSYNC, kept -> note(Terminal.PREFIX + kept));
            }
        } catch (UserError failure) {
            note(Terminal.PREFIX + failure.getMessage());
            return false;
        }
        ownFiles.put(known(file).orElse(file), Optional.of(save.positions()));
        last = Optional.of(file);
        note("Saved to " + nameOf(file));
        return true;
    }

    /** Tells whether the file is this game's, and holds something that the save does not. */
    private boolean wouldCut(Path file, Save save) {
        return known(file).isPresent()
                && (ownFiles.get(known(file).get()).filter(save::includes).isEmpty()
                        || save.changesFormat().test(file));
    }

    /** Returns the path under which the file is known as this game's, even if it is now reached by another. */
    private Optional<Path> known(Path file) {
        return ownFiles.keySet().stream()
                .filter(name -> TypedPaths.isSame(name, file))
                .findFirst();
    }

    private boolean isTheAutosave(Path file) {
        return autosaveFile.filter(path -> TypedPaths.isSame(path, file)).isPresent();
    }

    private void note(String text) {
        terminal.promptAtOnce(text + "\n");
    }

    private static String nameOf(Path file) {
        return Echo.name(FileNames.show(file));
    }
}
