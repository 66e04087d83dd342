package lineardom;

import java.io.File;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import lineardom.console.Palette;
import lineardom.console.Terminal;
import lineardom.domination.CheckCommand;
import lineardom.domination.ExplainCommand;
import lineardom.domination.GenerateCommand;
import lineardom.domination.GradeCommand;
import lineardom.domination.PlayCommand;
import lineardom.domination.ReviewCommand;
import lineardom.domination.SolveCommand;
import lineardom.io.FileNames;
import lineardom.othello.OthelloCommand;
import lineardom.powergrid.PowerGridCommand;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;

/** The {@code lineardom} command. Linear Domination is its own job; everything else is a subcommand. */
@Command(
        name = "lineardom",
        header = "Referee and play Linear Domination, Othello and Power Grid.",
        customSynopsis = {"lineardom [OPTIONS] [FILE...]", "       lineardom COMMAND [--help]"},
        description = "Plays Linear Domination from move files, or from the keyboard, and prints the board after"
                + " every play. A move file is a line N K, then one play a line: sr sc er ec, or pass.",
        footer = {
            "%nExamples:",
            "  lineardom 1.txt                     play a move file",
            "  lineardom --out results class/      write a transcript for each file",
            "  lineardom grade moves/ class/       grade what students' programs printed",
            "  lineardom                           type a game",
            "  lineardom -n 7 -k 1 --o hard        play the computer",
            "%nExit: 0 done, 1 check or grade found a difference, 2 bad usage, input or output."
        })
public final class Launcher implements Callable<Integer> {
    /** In the order of the help. A name is turned into its class only when that command is needed. */
    static final List<String> SUBCOMMANDS =
            List.of("grade", "explain", "generate", "check", "review", "solve", "othello", "powergrid", "completion");

    private final Terminal terminal;

    @Mixin
    private final PlayCommand play;

    Launcher(Terminal terminal) {
        this.terminal = terminal;
        this.play = new PlayCommand(terminal);
    }

    public static void main(String[] args) {

        Terminal terminal = new Terminal(
                System.in, new FileOutputStream(FileDescriptor.out), new FileOutputStream(FileDescriptor.err));
        System.exit(run(terminal, FileNames.repaired(args)));
    }

    /** Runs one command line and gives its exit code. */
    static int run(Terminal terminal, String... args) {
        try {
            int exitCode = dispatch(terminal, args);
            terminal.out().flush();
            return exitCode;
        } catch (RuntimeException | OutOfMemoryError failure) {
            return Failures.exitCodeAfter(failure, terminal);
        }
    }

    @Override
    public Integer call() {
        return play.run(game -> parse(terminal, game));
    }

    private static int dispatch(Terminal terminal, String[] args) {
        // Building picocli's parser takes four times as long as all the rest of a game. When the arguments are
        // nothing but files that exist, it would only hand them to this same method.
        List<Path> files = new ArrayList<>();
        for (String arg : args) {
            if (!arg.startsWith("-") && !SUBCOMMANDS.contains(arg) && !arg.isEmpty() && new File(arg).exists()) {
                files.add(FileNames.path(arg));
            }
        }
        return args.length > 0 && files.size() == args.length
                ? new PlayCommand(terminal).play(files, Palette.PLAIN)
                : parse(terminal, args);
    }

    /** Builds only the commands that the arguments name, unless they ask about all of them. */
    private static int parse(Terminal terminal, String... args) {
        List<String> given = List.of(args);
        boolean named = !given.isEmpty() && SUBCOMMANDS.contains(args[0]) && !"completion".equals(args[0]);
        boolean all = !named && given.stream().anyMatch(arg -> arg.matches("completion|--help.*|-V*h.*"));
        Parser parser = new Parser(terminal);
        return parser.execute(
                parser.build(
                        named ? CommandSpec.create().name("lineardom") : new Launcher(terminal),
                        SUBCOMMANDS.stream()
                                .filter(name -> all || given.contains(name))
                                .<Class<?>>map(Launcher::commandNamed)
                                .toList()),
                args);
    }

    private static Class<?> commandNamed(String name) {
        return switch (name) {
            case "grade" -> GradeCommand.class;
            case "explain" -> ExplainCommand.class;
            case "generate" -> GenerateCommand.class;
            case "check" -> CheckCommand.class;
            case "review" -> ReviewCommand.class;
            case "solve" -> SolveCommand.class;
            case "othello" -> OthelloCommand.class;
            case "powergrid" -> PowerGridCommand.class;
            default -> CompletionCommand.class;
        };
    }
}
