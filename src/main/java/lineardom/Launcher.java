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

/**
 * The program's entry point and root command. With no subcommand it plays Linear Domination, from move files or at the
 * keyboard. Every other job is a subcommand. Start-up is most of a short run, so it loads as little as it can.
 */
@Command(
        name = "lineardom",
        header = "Referee and play Linear Domination, Othello and Power Grid.",
        customSynopsis = "lineardom [OPTIONS] [FILE...]   or   lineardom COMMAND ...",
        description = {
            "Plays Linear Domination move files and prints the board after each play. With",
            "no FILE, you play at the keyboard. A move file holds N K, and then the plays:",
            "  5 2      N K: the board is 5 x 5, and a play may not start or end in a row",
            "           or column where one of the last 2 plays started or ended",
            "  1 2 4 5  sr sc er ec: a line's start row and column, and end row and column",
            ""
        },
        commandListHeading = "%nCommands:%n",
        footer = {
            "%nExamples:",
            "  Student: lineardom grade 1.txt . --run auto           test your own program",
            "  Grader:  lineardom grade moves/ class.zip --report r  grade a whole class",
            "  Player:  lineardom -n 7 -k 1 --o hard                 play the computer",
            "Exit code: 0 when done, 1 if check or grade finds a difference, 2 for an error."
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
        // At the first prompt the player may type the name of another game, which is then run as a subcommand.
        return play.run(otherGame -> parse(terminal, otherGame));
    }

    private static int dispatch(Terminal terminal, String[] args) {
        // Building picocli's parser takes longer than playing a move file. So when every argument is a file that
        // exists, the parser is skipped, and the files go straight to the method that it would call.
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

    /**
     * Parses and runs a command line. For speed it builds only the subcommands named, except for help or completion.
     */
    private static int parse(Terminal terminal, String... args) {
        List<String> given = List.of(args);
        String first = given.isEmpty() ? "" : given.get(0);
        boolean runsOneSubcommand = SUBCOMMANDS.contains(first) && !"completion".equals(first);
        boolean listsSubcommands = !runsOneSubcommand && given.stream().anyMatch(Launcher::asksForHelpOrCompletion);
        boolean needsAll = isHelpCommand(first) || listsSubcommands;
        List<Class<?>> subcommands = new ArrayList<>();
        SUBCOMMANDS.stream()
                .filter(name -> needsAll || given.contains(name))
                .forEach(name -> subcommands.add(commandNamed(name)));
        if (needsAll) {
            subcommands.add(HelpCommand.class);
        }
        // A subcommand in first place needs none of the root's options, so an empty root saves building them.
        Object root = runsOneSubcommand ? CommandSpec.create().name("lineardom") : new Launcher(terminal);
        CommandLineParser parser = new CommandLineParser(terminal);
        return parser.execute(parser.build(root, subcommands), args);
    }

    /**
     * Unlike the names in {@link #SUBCOMMANDS}, {@code help} is not reserved, because scripts may already use it for a
     * file or folder. It is a command only as the first argument, and only if nothing has that name.
     */
    private static boolean isHelpCommand(String firstArg) {
        return "help".equals(firstArg) && !new File(firstArg).exists();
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
