package lineardom.console;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.stream.Stream;
import lineardom.io.AtomicFile;
import lineardom.io.Echo;
import lineardom.io.FileNames;
import lineardom.io.UserError;
import lineardom.io.Words;
import lineardom.play.Saves;

/** Saves one game under the names that its players give, asking before it replaces a file that is not its own. */
public final class Saver implements Saves {
    private static final int MOST_LISTED = 15;

    private final Terminal terminal;
    private final IntFunction<Path> freeNames;
    private final Set<Path> own = new HashSet<>();
    private Optional<Path> last = Optional.empty();

    /** Where the game saves itself, once that is known. */
    private Optional<Path> home = Optional.empty();

    /** @deprecated Give the game's own pattern of free names. */
    @Deprecated
    public Saver(Terminal terminal) {
        this(terminal, "game-%d.txt");
    }

    /** The pattern, such as {@code game-%d.txt}, gives the names for a game that nobody has named. */
    public Saver(Terminal terminal, String freeNames) {
        this.terminal = terminal;
        this.freeNames = number -> terminal.folder().resolve(freeNames.formatted(number));
    }

    /** A typed name, read as a shell would read it: quotes come off, and {@code ~} is the home folder. */
    public static Path pathOf(String typed) {
        String name = Words.trim(typed).replaceFirst("^([\"'])(.*)\\1$", "$2");
        if (name.isEmpty()) {
            throw new UserError("a file name is needed");
        }
        return FileNames.path(name.startsWith("~/") ? System.getProperty("user.home") + name.substring(1) : name);
    }

    /** Whether two names are of one file, however they are spelt or linked. */
    public static boolean isSame(Path one, Path other) {
        try {
            return Files.isSameFile(one, other);
        } catch (IOException notBothThere) {
            return false;
        }
    }

    /** From now on the file is replaced without asking. */
    public void adopt(Path file) {
        own.add(file);
        last = Optional.of(file);
    }

    @Override
    public void startAfresh() {
        own.clear();
        last = Optional.empty();
        home = Optional.empty();
    }

    /** {@link #keep} writes here, and not under a free name. */
    public void keepIn(Path file) {
        home = Optional.of(file);
    }

    /** Says whether the game was saved, and if not, why. A failure costs nothing: the game goes on. */
    public boolean save(Path file, String text) {
        if (Files.isRegularFile(file)
                && !isOwn(file)
                && !isHome(file)
                && !mayReplace(Echo.name(FileNames.show(file)))) {
            return false;
        }
        terminal.out().flush();
        return write(file, text, isHome(file));
    }

    @Override
    public boolean saveAs(String typedName, Function<Path, String> text) {
        Optional<Path> file = typedName.isEmpty() ? askForName() : Optional.of(pathOf(typedName));
        try {
            return file.isPresent() && save(file.get(), text.apply(file.get()));
        } catch (UserError unsuitable) {
            terminal.report(unsuitable.getMessage());
            return false;
        }
    }

    /** @deprecated Use {@link #saveAs} with no name. */
    @Deprecated
    public boolean askAndSave(String text) {
        return saveAs("", file -> text);
    }

    /** @deprecated Use {@link #offerSave}. */
    @Deprecated
    public boolean offer(String text) {
        return offerSave(file -> text);
    }

    @Override
    public boolean offerSave(Function<Path, String> text) {
        while (terminal.keyboard().confirm("Save the game first?")) {
            if (saveAs("", text)) {
                return true;
            }
        }
        return false;
    }

    @Override
    public boolean keep(String text) {
        if (home.isPresent()) {
            return write(home.get(), text, true);
        }
        try {
            Path claimed = SafeFiles.claim(freeNames);
            if (write(claimed, text, true)) {
                home = Optional.of(claimed);
            } else {
                claimed.toFile().delete();
            }
            return home.isPresent();
        } catch (UserError failure) {
            note(Terminal.PREFIX + failure.getMessage());
            return false;
        }
    }

    /** @deprecated Say which files are saves, so that they can be listed. */
    @Deprecated
    public static <T> Optional<T> askAndLoad(Terminal terminal, Function<Path, T> loader) {
        return askAndLoad(terminal, file -> false, loader);
    }

    /**
     * Asks for a name and loads that file. Empty if the player backs out, or the file is refused, which is reported. On
     * a terminal the folder's latest saves are listed first, to be chosen by number.
     */
    public static <T> Optional<T> askAndLoad(Terminal terminal, Predicate<Path> isSave, Function<Path, T> loader) {
        List<Path> saves = terminal.keyboard().isInteractive() ? savesIn(terminal.folder(), isSave) : List.of();
        for (int i = 0; i < saves.size(); i++) {
            terminal.say("  " + (i + 1) + " " + Echo.name(FileNames.show(saves.get(i))));
        }
        Function<String, Optional<Path>> reader = name -> {
            int number = name.matches("\\d\\d?") ? Integer.parseInt(name) : 0;
            return name.isEmpty()
                    ? Optional.empty()
                    : Optional.of(number >= 1 && number <= saves.size() ? saves.get(number - 1) : pathOf(name));
        };
        try {
            return terminal.keyboard()
                    .askForFile(
                            "Load (" + (saves.isEmpty() ? "" : "a number, ") + "a file name, or Enter to go back): ",
                            reader)
                    .flatMap(file -> file.map(loader));
        } catch (UserError refusal) {
            terminal.report(refusal.getMessage());
            return Optional.empty();
        }
    }

    private static List<Path> savesIn(Path folder, Predicate<Path> isSave) {
        try (Stream<Path> entries = Files.list(folder)) {
            return entries.filter(Files::isRegularFile)
                    .sorted(Comparator.comparingLong(file -> -file.toFile().lastModified()))
                    .filter(isSave)
                    .limit(MOST_LISTED)
                    .toList();
        } catch (IOException unlisted) {
            return List.of();
        }
    }

    /** Enter takes the name offered on a terminal, and backs out elsewhere. */
    private Optional<Path> askForName() {
        Optional<Path> offered = terminal.keyboard().isInteractive()
                ? last.or(() -> Optional.of(SafeFiles.firstFree(freeNames)))
                : Optional.empty();
        String enter =
                offered.map(file -> "for " + Echo.name(FileNames.show(file))).orElse("to go back");
        Function<String, Optional<Path>> reader = name -> name.isEmpty() ? offered : Optional.of(pathOf(name));
        return terminal.keyboard()
                .askForFile("Save as (a file name, or Enter " + enter + "): ", reader)
                .flatMap(file -> file);
    }

    /** A script cannot know that it will be asked, so a line of it that is no answer is left to be played. */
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

    /** A file that is replaced {@code unasked} is kept, unless it is this game's own. */
    private boolean write(Path file, String text, boolean unasked) {
        try {
            if (unasked && !isOwn(file)) {
                SafeFiles.replace(
                        file, out -> out.print(text), StandardOpenOption.DSYNC, kept -> note(Terminal.PREFIX + kept));
            } else {
                AtomicFile.save(file, text);
            }
        } catch (UserError failure) {
            note(Terminal.PREFIX + failure.getMessage());
            return false;
        }
        adopt(file);
        note("Saved to " + Echo.name(FileNames.show(file)));
        return true;
    }

    private void note(String text) {
        terminal.promptAtOnce(text + "\n");
    }

    private boolean isOwn(Path file) {
        return own.stream().anyMatch(known -> isSame(known, file));
    }

    private boolean isHome(Path file) {
        return home.filter(path -> isSame(path, file)).isPresent();
    }
}
