package lineardom.console;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import lineardom.io.Echo;
import lineardom.io.FileNames;
import lineardom.io.UserError;

/** The "Load a game" prompt that the games share. Each game says how to recognise and how to load its own saves. */
public final class LoadMenu {
    private static final int MOST_LISTED = 15;

    private LoadMenu() {}

    /**
     * Asks for a name and loads that file. On a terminal the folder's latest saves are listed first, to be chosen by
     * number. The result is empty if the player goes back, or if the file cannot be loaded, which is reported.
     */
    public static <T> Optional<T> ask(Terminal terminal, Predicate<Path> isSave, Function<Path, T> loader) {
        List<Path> saves = terminal.keyboard().isInteractive() ? savesIn(terminal.folder(), isSave) : List.of();
        for (int i = 0; i < saves.size(); i++) {
            terminal.say("  " + (i + 1) + " " + Echo.name(FileNames.show(saves.get(i))));
        }
        Function<String, Optional<Path>> reader = name -> {
            int number = name.matches("\\d\\d?") ? Integer.parseInt(name) : 0;
            return name.isEmpty()
                    ? Optional.empty()
                    : Optional.of(number >= 1 && number <= saves.size() ? saves.get(number - 1) : TypedPaths.of(name));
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
}
