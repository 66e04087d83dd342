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

/** {@code lineardom completion}: picocli's script for Tab in a shell. */
@Command(
        name = "completion",
        header = "Print a script that makes Tab complete commands in bash or zsh.",
        description = "It is for a command named lineardom, such as an alias for java -jar lineardom.jar.",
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
        offerWords(spec.root());
        AutoComplete.bash("lineardom", spec.root().commandLine()).lines().forEach(terminal.out()::line);
        return ExitCode.DONE;
    }

    /** The generator would offer the constants' names, and one list for all options with the same label. */
    private static void offerWords(CommandSpec command) {
        for (OptionSpec option : List.copyOf(command.options())) {
            if (option.auxiliaryTypes()[0].isEnum()) {
                List<String> words = Stream.of(Parser.choicesOf(option.auxiliaryTypes()[0]))
                        .map(Words::of)
                        .toList();
                command.remove(option)
                        .addOption(option.toBuilder()
                                .paramLabel(option.longestName())
                                .completionCandidates(words)
                                .build());
            }
        }
        command.subcommands().values().forEach(subcommand -> offerWords(subcommand.getCommandSpec()));
    }
}
