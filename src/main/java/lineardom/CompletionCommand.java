package lineardom;

import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import lineardom.console.ExitCode;
import lineardom.console.Terminal;
import lineardom.io.Words;
import picocli.AutoComplete;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Spec;

/** {@code lineardom completion}: prints picocli's Tab completion script for bash and zsh. */
@Command(
        name = "completion",
        header = "Print a script that makes Tab complete commands in bash or zsh.",
        description = "The script completes a command named lineardom, so make that an alias for"
                + " java -jar lineardom.jar.",
        footer = {"%nExample:", "  source <(lineardom completion)"})
final class CompletionCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Spec
    private CommandSpec spec;

    CompletionCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        offerChoicesAsTyped(spec.root());
        AutoComplete.bash("lineardom", spec.root().commandLine()).lines().forEach(terminal.out()::line);
        return ExitCode.DONE;
    }

    /**
     * Makes each enum option offer its choices as they are typed, in place of the names of the Java constants. Picocli
     * shares one list of choices among options with the same label, so each option gets a label of its own. Options
     * that the help hides, such as {@code --ban}, are made visible, or they would not be completed.
     */
    private static void offerChoicesAsTyped(CommandSpec command) {
        for (OptionSpec option : List.copyOf(command.options())) {
            if (option.auxiliaryTypes()[0].isEnum()) {
                List<String> words = Stream.of(CommandLineParser.choicesOf(option.auxiliaryTypes()[0]))
                        .map(Words::of)
                        .toList();
                command.remove(option)
                        .addOption(option.toBuilder()
                                .paramLabel(option.longestName())
                                .completionCandidates(words)
                                .hidden(false)
                                .build());
            }
        }
        command.subcommands().values().forEach(subcommand -> offerChoicesAsTyped(subcommand.getCommandSpec()));
    }
}
