package lineardom.domination;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import lineardom.domination.grading.run.CommandTable;
import lineardom.domination.grading.run.MoveFileCopy;
import lineardom.domination.grading.source.ProgramRun;
import lineardom.domination.grading.verdict.StudentResult;
import lineardom.io.Echo;
import lineardom.io.UserError;
import picocli.CommandLine.Option;

/** The options of {@code grade} that run the students' programs. */
final class RunOptions {
    private static final Duration DEFAULT_TIMEOUT = Duration.ofSeconds(10);

    @Option(
            names = "--run",
            paramLabel = "auto|COMMAND",
            description = "Run the programs instead of reading their saved output. With auto, a Python, Java, C, C++"
                    + " or C# program is found, built and run. Otherwise the shell runs COMMAND in a copy of the"
                    + " submission, with {} standing for the move file. Programs can do anything that you can, so run"
                    + " a class in a container, as in the last example.")
    private String command;

    @Option(
            names = "--timeout",
            paramLabel = "SECONDS",
            description = "The time limit for each run of a program (default 10).")
    private String timeout;

    boolean isGiven() {
        return command != null;
    }

    boolean isAuto() {
        return "auto".equals(command);
    }

    /** A command for one student in the report's {@code commands.csv} overrides {@code --run}. */
    ProgramRun sourceFor(List<MoveFileCopy> moveFiles, CommandTable typed) {
        Optional<String> common = isAuto() ? Optional.empty() : Optional.of(command);
        return new ProgramRun(moveFiles, student -> typed.typedFor(student).or(() -> common), timeout());
    }

    /** Returns a warning if no program printed a board, since the likeliest cause is the command that ran them. */
    Optional<String> adviceOn(List<StudentResult> results) {
        String advice =
                (results.size() == 1 ? "no run" : "no student's program") + " showed a board, so there are no points"
                        + (isAuto() ? "" : "; check the command, or try --run auto");
        return StudentResult.noneShowedABoard(results) ? Optional.of(advice) : Optional.empty();
    }

    private Duration timeout() {
        return timeout == null ? DEFAULT_TIMEOUT : Duration.ofMillis(Math.round(1000 * Double.parseDouble(timeout)));
    }

    private boolean isTimeoutValid() {
        return timeout.matches("\\d{1,5}(\\.\\d{1,3})?") && !timeout().isZero();
    }

    void check() {
        if (command != null && command.isBlank()) {
            throw new UserError("--run needs auto or a command, such as 'python3 game.py {}'");
        }
        if (timeout != null && command == null) {
            throw new UserError("--timeout applies only with --run");
        }
        if (timeout != null && !isTimeoutValid()) {
            throw new UserError("--timeout must be seconds above 0, such as 10 or 0.5, not " + Echo.quoted(timeout));
        }
    }
}
