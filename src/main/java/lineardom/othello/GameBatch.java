package lineardom.othello;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Predicate;
import lineardom.console.ExitCode;
import lineardom.console.Progress;
import lineardom.console.Terminal;
import lineardom.io.UserError;
import lineardom.othello.records.GameRecord;
import lineardom.othello.records.RecordFile;
import lineardom.othello.records.Snapshot;
import lineardom.othello.text.RecordFiles;

/**
 * Runs over all the Othello games in several files, for the commands {@code games} and {@code replay}. A bad file, or a
 * bad game in a PGN, GGF or WTHOR file, is reported and sets the exit code, and the rest still run.
 */
final class GameBatch {
    private final Terminal terminal;
    private final Snapshot start;
    private final boolean showsNames;
    private int exitCode = ExitCode.DONE;

    /** A game's file, and its number there. */
    record Place(String file, int number) {}

    /** If {@code showsNames} is true, the user is warned when a WTHOR database lacks its files of names. */
    GameBatch(Terminal terminal, Snapshot start, boolean showsNames) {
        this.terminal = terminal;
        this.start = start;
        this.showsNames = showsNames;
    }

    /** Does the work on each file, and returns the exit code. */
    int eachFile(List<Path> files, Consumer<RecordFile> work) {
        for (Path path : files) {
            reportingErrors(() -> {
                try (RecordFile file = RecordFiles.open(path, start, terminal)) {
                    work.accept(file);
                    if (showsNames) {
                        file.noteMissingNames();
                    }
                }
            });
        }
        return exitCode;
    }

    /** Prints the text of each game that is wanted, and returns the exit code. */
    int eachGame(List<Path> files, Predicate<GameRecord> wanted, BiFunction<Place, GameRecord, String> text) {
        try (Progress progress = new Progress(terminal)) {
            return eachFile(files, file -> print(file, wanted, text, progress));
        }
    }

    /** Prints the games of one file. A file of move lists is checked to its end before any of it is printed. */
    private void print(
            RecordFile file,
            Predicate<GameRecord> wanted,
            BiFunction<Place, GameRecord, String> text,
            Progress progress) {
        boolean resultsShowProgress = terminal.isWatched();
        List<Runnable> held = new ArrayList<>();
        for (Optional<RecordFile.Entry> next = file.next(RecordFile.Kind.LIST);
                next.isPresent();
                next = file.next(RecordFile.Kind.LIST)) {
            RecordFile.Entry entry = next.get();
            Place place = new Place(file.name(), entry.number());
            Consumer<GameRecord> printer =
                    game -> terminal.out().print(entry.locatingErrors(() -> text.apply(place, game)));
            if (file.isRecordFormat()) {
                reportingErrors(() -> entry.readIf(wanted).ifPresent(printer));
            } else {
                entry.readIf(wanted).ifPresent(game -> held.add(() -> printer.accept(game)));
            }
            if (!resultsShowProgress) {
                progress.update(() -> "Reading game %,d".formatted(entry.number()));
            }
        }
        held.forEach(Runnable::run);
    }

    private void reportingErrors(Runnable work) {
        try {
            work.run();
        } catch (UserError refusal) {
            terminal.report(refusal.getMessage());
            exitCode = ExitCode.REFUSED;
        }
    }
}
