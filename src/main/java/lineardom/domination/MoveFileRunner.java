package lineardom.domination;

import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import lineardom.console.ExitCode;
import lineardom.console.Palette;
import lineardom.console.Progress;
import lineardom.console.SafeFiles;
import lineardom.console.Show;
import lineardom.console.Terminal;
import lineardom.domination.text.TranscriptFile;
import lineardom.io.AtomicFile;
import lineardom.io.Echo;
import lineardom.io.FileNames;
import lineardom.io.TextFiles;
import lineardom.io.UserError;

/**
 * Plays the move files that are named on the command line, and writes each game's text (its transcript) to standard
 * output or to a file in the {@code --out} folder. A bad move file is reported, the rest still run, and the exit code
 * tells of it.
 */
final class MoveFileRunner {
    private final Terminal terminal;
    private final RuleSettingOptions ruleSettings;
    private final Show show;
    private int exitCode = ExitCode.DONE;

    MoveFileRunner(Terminal terminal, RuleSettingOptions ruleSettings, Show show) {
        this.terminal = terminal;
        this.ruleSettings = ruleSettings;
        this.show = show;
    }

    int print(List<Path> named, Palette palette) {
        boolean several = named.size() > 1 || Files.isDirectory(named.get(0));
        String gap = "";
        for (Path file : expandFolders(named)) {
            Optional<LoadedMoveFile> moveFile = read(file);
            if (moveFile.isPresent()) {
                if (several) {
                    terminal.out().line(gap + "==> " + Echo.escaped(FileNames.show(file)) + " <==");
                }
                int leftOver = moveFile.get().print(terminal.out(), show, palette);
                moveFile.get().noteLeftOver(leftOver, terminal);
                gap = "\n";
            }
        }
        return exitCode;
    }

    int writeTo(Path folder, List<Path> named) {
        Progress progress = new Progress(terminal);
        for (Map.Entry<Path, Path> job : targetsIn(folder, expandFolders(named)).entrySet()) {
            Optional<LoadedMoveFile> moveFile = read(job.getValue());
            if (moveFile.isPresent()) {
                AtomicFile.createFolder(folder);
                SafeFiles.replace(
                        job.getKey(),
                        out -> moveFile.get().printWithProgress(out, show, progress, terminal),
                        StandardOpenOption.WRITE,
                        terminal::report);
            }
        }
        return exitCode;
    }

    /** Maps each transcript's path to its move file. All conflicts are found here, before anything is written. */
    private static Map<Path, Path> targetsIn(Path folder, List<Path> files) {
        Map<Path, Path> targets = new LinkedHashMap<>();
        for (Path file : files) {
            if (Terminal.isStandardInput(file)) {
                throw new UserError("--out names each transcript after its move file, and - has no name");
            }
            Path target = folder.resolve(file.getFileName());
            Path earlier = targets.put(target, file);
            if (earlier != null) {
                throw new UserError("both " + Echo.name(FileNames.show(earlier)) + " and "
                                + Echo.name(FileNames.show(file)) + " would be written here; nothing was written")
                        .in(FileNames.show(target));
            }
            if (Files.exists(target) && !TranscriptFile.isTranscript(target)) {
                throw new UserError("this is not a transcript, so it is not replaced; nothing was written")
                        .in(FileNames.show(target));
            }
        }
        return targets;
    }

    private List<Path> expandFolders(List<Path> named) {
        List<Path> files = new ArrayList<>();
        for (Path path : named) {
            try {
                List<Path> found = Files.isDirectory(path) && !Terminal.isStandardInput(path)
                        ? TextFiles.inFolder(path)
                        : List.of(path);
                if (found.isEmpty()) {
                    throw new UserError("the folder has no *.txt files").in(FileNames.show(path));
                }
                files.addAll(found);
            } catch (UserError refusal) {
                reportError(refusal);
            }
        }
        return files;
    }

    private Optional<LoadedMoveFile> read(Path file) {
        try {
            return Optional.of(LoadedMoveFile.read(file, ruleSettings, terminal));
        } catch (UserError refusal) {
            reportError(refusal);
            return Optional.empty();
        }
    }

    private void reportError(UserError refusal) {
        terminal.report(refusal.getMessage());
        exitCode = ExitCode.REFUSED;
    }
}
