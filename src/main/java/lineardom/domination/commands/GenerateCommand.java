package lineardom.domination.commands;

import static java.util.stream.Collectors.toMap;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.IntStream;
import lineardom.console.ExitCode;
import lineardom.console.SafeFiles;
import lineardom.console.SeedOption;
import lineardom.console.Terminal;
import lineardom.domination.ReadingOptions;
import lineardom.domination.grading.TestFiles;
import lineardom.domination.rules.Rules;
import lineardom.io.Echo;
import lineardom.io.FileNames;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** {@code lineardom generate}: short move files that test a program. */
@Command(
        name = "generate",
        header = "Write short move files that test every rule.",
        description = "Under the course's settings, every reason and ending that plays on the board can have occurs,"
                + " and changing a setting changes a final board. The files are plain N K and plays."
                + " Overwrites nothing.",
        footer = {"%nExample:", "  lineardom generate tests --seed 1"})
public final class GenerateCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Parameters(paramLabel = "DIR", description = "Where to write them; created if need be.")
    private Path folder;

    @Mixin
    private SeedOption seed;

    @Mixin
    private ReadingOptions readings;

    GenerateCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        List<TestFiles.TestFile> files =
                TestFiles.generate(readings.over(Rules.of(1, 0)).reading(), seed.forTurn(0));
        List<Path> targets = IntStream.rangeClosed(1, files.size())
                .mapToObj(number -> folder.resolve("test-" + number + ".txt"))
                .toList();
        SafeFiles.createAll(
                folder,
                IntStream.range(0, files.size())
                        .boxed()
                        .collect(toMap(targets::get, i -> files.get(i).text())));
        for (int i = 0; i < files.size(); i++) {
            terminal.out().line(Echo.name(FileNames.show(targets.get(i))));
            files.get(i).tests().forEach(test -> terminal.out().line("  " + test));
        }
        return ExitCode.DONE;
    }
}
