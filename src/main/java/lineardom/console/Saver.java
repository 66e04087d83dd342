package lineardom.console;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import lineardom.io.AtomicFile;
import lineardom.io.Echo;
import lineardom.io.FileNames;
import lineardom.io.UserError;
import lineardom.io.Words;

/** Saves one game under the names that its players give, asking before it replaces a file that is not its own. */
public final class Saver {
    private final Terminal terminal;
    private final Set<Path> own = new HashSet<>();

    public Saver(Terminal terminal) {
        this.terminal = terminal;
    }

    /** A typed name, read as a shell would read it: quotes come off, and {@code ~} is the home folder. */
    public static Path pathOf(String typed) {
        String name = Words.trim(typed).replaceFirst("^([\"'])(.*)\\1$", "$2");
        if (name.isEmpty()) {
            throw new UserError("a file name is needed");
        }
        return FileNames.path(name.startsWith("~/") ? System.getProperty("user.home") + name.substring(1) : name);
    }

    /** From now on the file is replaced without asking. */
    public void adopt(Path file) {
        own.add(file.toAbsolutePath().normalize());
    }

    /** Says whether the game was saved, and if not, why. A failure costs nothing: the game goes on. */
    public boolean save(Path file, String text) {
        String name = Echo.name(FileNames.show(file));
        boolean unrelated =
                Files.isRegularFile(file) && !own.contains(file.toAbsolutePath().normalize());
        if (unrelated && !terminal.keyboard().confirm(name + " exists. Replace it?")) {
            terminal.say("Not saved.");
            return false;
        }
        try {
            AtomicFile.save(file, text);
        } catch (UserError failure) {
            terminal.report(failure.getMessage());
            return false;
        }
        adopt(file);
        terminal.say("Saved to " + name);
        return true;
    }

    /** Asks for the name first. A blank answer saves nothing. */
    public boolean askAndSave(String text) {
        return askForFile(terminal, "Save as").map(file -> save(file, text)).orElse(false);
    }

    /** Before a game is left: asks until it is saved or the player declines, and says whether it was saved. */
    public boolean offer(String text) {
        while (terminal.keyboard().confirm("Save the game first?")) {
            if (askAndSave(text)) {
                return true;
            }
        }
        return false;
    }

    /**
     * Asks for a name and loads that file. Empty if the player backs out, or the file is refused, which is reported.
     */
    public static <T> Optional<T> askAndLoad(Terminal terminal, Function<Path, T> loader) {
        try {
            return askForFile(terminal, "Load").map(loader);
        } catch (UserError refusal) {
            terminal.report(refusal.getMessage());
            return Optional.empty();
        }
    }

    /** Empty for a blank answer, which is how a player backs out. */
    private static Optional<Path> askForFile(Terminal terminal, String question) {
        Function<String, Optional<Path>> reader = name -> name.isEmpty() ? Optional.empty() : Optional.of(pathOf(name));
        return terminal.keyboard()
                .ask(question + " (a file name, or Enter to go back): ", reader)
                .flatMap(file -> file);
    }
}
