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
import lineardom.domination.PlayCommand;
import lineardom.domination.SolveCommand;
import lineardom.domination.WarmUp;
import lineardom.domination.commands.ExplainCommand;
import lineardom.domination.commands.GenerateCommand;
import lineardom.domination.commands.GradeCommand;
import lineardom.io.FileNames;
import lineardom.othello.OthelloCommand;
import lineardom.powergrid.PowerGridCommand;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** The {@code lineardom} command. Linear Domination is its own job; everything else is a subcommand. */
@Command(
        name = "lineardom",
        header = "Referee and play Linear Domination, Othello and Power Grid.",
        customSynopsis = {"lineardom [OPTIONS] [FILE...]", "       lineardom COMMAND [--help]"},
        description = "Plays Linear Domination from move files, or from the keyboard, and prints the board after"
                + " every play. A move file is a line N K, then one play a line: sr sc er ec, or pass.",
        subcommands = {
            GradeCommand.class,
            ExplainCommand.class,
            GenerateCommand.class,
            CheckCommand.class,
            SolveCommand.class,
            OthelloCommand.class,
            PowerGridCommand.class
        },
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
    /** The subcommands' names, for the short cut in {@link #dispatch}. A test holds this to the list above. */
    static final List<String> SUBCOMMANDS =
            List.of("grade", "explain", "generate", "check", "solve", "othello", "powergrid");

    @Mixin
    private final PlayCommand play;

    Launcher(Terminal terminal) {
        this.play = new PlayCommand(terminal);
    }

    public static void main(String[] args) {
        new WarmUp().start();
        Terminal terminal = new Terminal(
                System.in, new FileOutputStream(FileDescriptor.out), new FileOutputStream(FileDescriptor.err));
        // Not System.exit, which since Java 21 starts the logging system. All output has been flushed.
        Runtime.getRuntime().halt(run(terminal, FileNames.repaired(args)));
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
        return play.run();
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
                : new Parser(terminal).execute(args);
    }
}
