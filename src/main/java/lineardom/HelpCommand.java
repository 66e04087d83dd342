package lineardom;

import java.util.List;
import java.util.concurrent.Callable;
import lineardom.console.ExitCode;
import lineardom.console.Terminal;
import lineardom.domination.RulesHelp;
import lineardom.io.Echo;
import lineardom.io.UserError;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Help.Ansi;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/**
 * {@code lineardom help} prints the help of a command, or the rules of Linear Domination. It replaces picocli's own
 * help command, which cannot reach a nested command such as {@code othello solve}.
 */
@Command(
        name = "help",
        header = "Explain a command, or the rules and their options (help rules).",
        footer = {"%nExamples:", "  lineardom help grade", "  lineardom help othello solve", "  lineardom help rules"})
final class HelpCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Spec
    private CommandSpec spec;

    @Parameters(
            paramLabel = "COMMAND",
            description = "The command to explain, or the word rules for the rules of Linear Domination.")
    private List<String> words = List.of();

    HelpCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        CommandLine topic = words.equals(List.of("rules")) ? RulesHelp.page() : namedCommand();
        topic.getUsageMessage(Ansi.OFF).lines().forEach(terminal.out()::line);
        return ExitCode.DONE;
    }

    private CommandLine namedCommand() {
        CommandSpec command = spec.root();
        for (String word : words) {
            CommandLine subcommand = command.subcommands().get(word);
            if (subcommand == null) {
                throw new UserError(
                        "there is no command " + Echo.quoted(word) + " (see " + command.qualifiedName() + " --help)");
            }
            command = subcommand.getCommandSpec();
        }
        return command.commandLine();
    }
}
