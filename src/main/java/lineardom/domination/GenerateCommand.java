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
import lineardom.domination.text.Settings;
import lineardom.io.Echo;
import lineardom.io.FileNames;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code lineardom generate}: writes short move files that test a student's program on every rule. */
@Command(
        name = "generate",
        header = "Write move files that test a program on every rule.",
        description = "A program that gets any one rule wrong ends at least one of these games with a wrong board. The"
                + " files hold only N, K and plays, so a student's program can read them. If your course changes the"
                + " rules, give its settings as options. No existing file is overwritten.",
        footer = {"%nExample:", "  lineardom generate tests --seed 1", RulesHelp.POINTER})
public final class GenerateCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Parameters(paramLabel = "DIR", description = "The folder for the files. It is created if it is missing.")
    private Path folder;

    @Option(names = "--why", description = "List what each file tests, and at which plays.")
    private boolean why;

    @Mixin
    private SeedOption seed;

    @Mixin
    private RuleSettingOptions ruleSettings;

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
            String name = Echo.name(FileNames.show(targets.get(i)));
            if (why) {
                terminal.out().line(name);
                files.get(i).tests().forEach(test -> terminal.out().line("  " + test));
            } else {
                terminal.out().line(name + "  " + files.get(i).summary());
            }
        }
        String settings = Settings.asOptions(files.get(0).rules().reading(), Reading.DEFAULT);
        terminal.out().line("To test the program in the current folder on these files, type:");
        terminal.out()
                .line(("  " + JavaInvocation.text() + " grade " + Echo.forTheShell(Echo.name(FileNames.show(folder)))
                                + " . --run auto " + settings)
                        .stripTrailing());
        return ExitCode.DONE;
    }

    private List<TestFile> build() {
        try (Progress progress = new Progress(terminal)) {
            Reading course = ruleSettings.appliedTo(Rules.of(1, 0)).reading();
            return TestFile.setFor(course, seed.forTurn(0), () -> progress.update(() -> "Building the files"));
        }
    }
}
