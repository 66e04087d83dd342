package lineardom.powergrid;

import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.IntStream;
import lineardom.console.Saver;
import lineardom.io.FileNames;
import lineardom.io.UserError;
import lineardom.powergrid.setup.SaveFile;

/** The file that a game saves itself to: the one named, or else the first free {@code powergrid-N.save}. */
final class Autosave {
    private final Saver saver;
    private Optional<Path> file;
    private String saved;

    /** {@code start} is the game as it begins, which needs no saving. */
    Autosave(Saver saver, Optional<Path> named, String start) {
        this.saver = saver;
        this.file = named;
        this.saved = start;
        named.ifPresent(saver::adopt);
    }

    /** Refuses at the start a file that the game would otherwise replace, unasked, a round later. */
    static void check(Path named) {
        boolean empty = Files.isRegularFile(named) && named.toFile().length() == 0;
        if (Files.exists(named) && !empty && !(Files.isRegularFile(named) && SaveFile.isSave(named))) {
            throw new UserError("this is not a Power Grid save, so --autosave will not replace it")
                    .in(FileNames.show(named));
        }
    }

    /** Saves the game if it has changed, and says whether it is now safe. */
    boolean update(String game) {
        if (game.equals(saved)) {
            return true;
        }
        Path target = file.orElseGet(Autosave::firstFreeName);
        boolean written = saver.save(target, game);
        if (written) {
            file = Optional.of(target);
            saved = game;
        }
        return written;
    }

    private static Path firstFreeName() {
        return IntStream.iterate(1, number -> number + 1)
                .mapToObj(number -> Path.of("powergrid-" + number + ".save"))
                .filter(name -> !Files.exists(name, LinkOption.NOFOLLOW_LINKS))
                .findFirst()
                .orElseThrow();
    }
}
