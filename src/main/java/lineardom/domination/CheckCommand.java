package lineardom.domination;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.concurrent.Callable;
import lineardom.console.ExitCode;
import lineardom.console.Progress;
import lineardom.console.Show;
import lineardom.console.Terminal;
import lineardom.domination.text.TranscriptComparison;
import lineardom.domination.text.TranscriptFile;
import lineardom.io.ClosedPipe;
import lineardom.io.Echo;
import lineardom.io.FileNames;
import lineardom.io.Output;
import lineardom.io.TextFiles;
import lineardom.io.TextLines;
import lineardom.io.UserError;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/**
 * {@code lineardom check} plays move files, and compares what this program prints for each (its transcript) with an
 * expected file. The output of other programs is for {@link GradeCommand}.
 */
@Command(
        name = "check",
        header = "Check that move files print exactly the expected text.",
        description = "Plays each move file, and compares what lineardom prints (the transcript) with an expected"
                + " file. Prints PASS, or FAIL and the first line that differs. Line endings and text encoding are"
                + " ignored. The exit code is 1 if any file fails. For the output of another program, use grade.",
        footer = {"%nExample:", "  lineardom check testdata expected-output", RulesHelp.POINTER})
public final class CheckCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Parameters(index = "0", paramLabel = "MOVES", description = "A move file, or a folder of them.")
    private Path moves;

    @Parameters(
            index = "1",
            paramLabel = "EXPECTED",
            description = "The expected transcript, or a folder of transcripts that are named like the move files.")
    private Path expected;

    @Option(
            names = "--show",
            paramLabel = "WORD",
            description = "What the expected files hold: all (every board, the default), final (the last board), plays"
                    + " (a line for each play) or score.")
    private Show show = Show.ALL;

    @Mixin
    private RuleSettingOptions ruleSettings;

    private record Pair(String name, Path moves, Path expected) {}

    CheckCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        List<Pair> pairs = pairs();
        Progress progress = new Progress(terminal);
        int failed = 0;
        try {
            for (Pair pair : pairs) {
                List<String> report = differenceIn(pair, progress);
                failed += report.isEmpty() ? 0 : 1;
                terminal.out().line((report.isEmpty() ? "PASS " : "FAIL ") + Echo.name(pair.name()));
                report.forEach(line -> terminal.out().line("  " + line));
                terminal.out().flush();
            }
            terminal.out().line(pairs.size() - failed + " passed, " + failed + " failed");
            terminal.out().flush();
            if (failed > 0 && pairs.stream().anyMatch(CheckCommand::expectsSomeOtherFormat)) {
                terminal.report("check compares transcripts byte for byte; for an output in another layout, try grade");
            }
        } catch (ClosedPipe readerClosedThePipe) {
            return failed == 0 ? ExitCode.DONE : ExitCode.DIFFERENT;
        }
        return failed == 0 ? ExitCode.DONE : ExitCode.DIFFERENT;
    }

    private static boolean expectsSomeOtherFormat(Pair pair) {
        Path file = pair.expected();
        return Files.isRegularFile(file) && Files.isReadable(file) && !TranscriptFile.isTranscript(file);
    }

    /** Pairs the files by name. A name that only one folder has is included, so that it is reported as a failure. */
    private List<Pair> pairs() {
        if (Files.isDirectory(moves) != Files.isDirectory(expected)) {
            Path other = Files.isDirectory(moves) ? expected : moves;
            throw new UserError((Files.exists(other) ? "not a folder" : "no such folder")
                            + "; check takes two files or two folders")
                    .in(FileNames.show(other));
        }
        if (!Files.isDirectory(moves)) {
            if (!Files.exists(moves) && !Files.exists(expected)) {
                throw noPairs("neither exists");
            }
            return List.of(new Pair(FileNames.show(moves.getFileName()), moves, expected));
        }
        SortedSet<Path> names = namesIn(moves);
        SortedSet<Path> expectedNames = namesIn(expected);
        if (Collections.disjoint(names, expectedNames)) {
            throw noPairs("no *.txt file has the same name in both");
        }
        names.addAll(expectedNames);
        return names.stream()
                .map(name -> new Pair(FileNames.show(name), moves.resolve(name), expected.resolve(name)))
                .toList();
    }

    private UserError noPairs(String why) {
        return new UserError("no pairs to check in " + Echo.name(FileNames.show(moves)) + " and "
                + Echo.name(FileNames.show(expected)) + ": " + why);
    }

    private static SortedSet<Path> namesIn(Path folder) {
        return new TreeSet<>(
                TextFiles.inFolder(folder).stream().map(Path::getFileName).toList());
    }

    private List<String> differenceIn(Pair pair, Progress progress) {
        try (TextLines wanted = TextFiles.stream(pair.expected(), TranscriptFile.MAX_LINE)) {
            TranscriptComparison comparison = new TranscriptComparison(wanted);
            LoadedMoveFile.read(pair.moves(), ruleSettings, terminal)
                    .printWithProgress(new Output(comparison, pair.name()), show, progress, terminal);
            return comparison.firstDifference();
        } catch (UserError refusal) {
            return refusal.getMessage().lines().toList();
        }
    }
}
