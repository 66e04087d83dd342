package lineardom.domination;

import static java.util.stream.Collectors.toMap;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.IntStream;
import lineardom.console.ExitCode;
import lineardom.console.Progress;
import lineardom.console.SafeFiles;
import lineardom.console.SeedOption;
import lineardom.console.Terminal;
import lineardom.domination.generating.TestFile;
import lineardom.domination.rules.Reading;
import lineardom.domination.rules.Rules;
import lineardom.io.Echo;
import lineardom.io.FileNames;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** {@code lineardom generate}: short move files that test a program. */
@Command(
        name = "generate",
        header = "Write move files that test every rule.",
        description = "Under the course's settings, each rule, and each half and edge of it, alone decides a play whose"
                + " effect lasts into a final board. The files are plain N K and plays. Overwrites nothing.",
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
        List<TestFile> files = build();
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

    private List<TestFile> build() {
        try (Progress progress = new Progress(terminal)) {
            Reading course = readings.over(Rules.of(1, 0)).reading();
            return TestFile.setFor(course, seed.forTurn(0), () -> progress.update(() -> "Building the files"));
        }
    }
}
