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

/** The program's entry point. With no subcommand it plays Linear Domination; every other job is a subcommand. */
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
    /** The help lists them in this order. They are kept as names, so that only the classes in use are loaded. */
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

    /** Runs one command line and returns its exit code. */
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
        // Building picocli's parser takes four times as long as playing a move file. So when every argument is a
        // file that exists, the parser is skipped, and the files go straight to the method that it would call.
        List<Path> files = new ArrayList<>();
        for (String arg : args) {
            boolean isOptionOrCommand = arg.startsWith("-") || SUBCOMMANDS.contains(arg);
            if (!isOptionOrCommand && !arg.isEmpty() && new File(arg).exists()) {
                files.add(FileNames.path(arg));
            }
        }
        return args.length > 0 && files.size() == args.length
                ? new PlayCommand(terminal).play(files, Palette.PLAIN)
                : parse(terminal, args);
    }

    /** To start quickly, this builds only the subcommands that are named. Help and completion need all of them. */
    private static int parse(Terminal terminal, String... args) {
        List<String> given = List.of(args);
        String first = given.isEmpty() ? "" : given.get(0);
        boolean runsOneSubcommand = SUBCOMMANDS.contains(first) && !"completion".equals(first);
        boolean needsAll = !runsOneSubcommand && given.stream().anyMatch(Launcher::asksForHelpOrCompletion);
        CommandLineParser parser = new CommandLineParser(terminal);
        return parser.execute(
                parser.build(
                        runsOneSubcommand ? CommandSpec.create().name("lineardom") : new Launcher(terminal),
                        SUBCOMMANDS.stream()
                                .filter(name -> needsAll || given.contains(name))
                                .<Class<?>>map(Launcher::commandNamed)
                                .toList()),
                args);
    }

    /** Short options may be joined, so {@code -Vh} asks for help too. */
    private static boolean asksForHelpOrCompletion(String arg) {
        return arg.matches("completion|--help.*|-V*h.*");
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
