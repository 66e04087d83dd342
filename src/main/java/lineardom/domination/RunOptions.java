package lineardom.domination;

import java.time.Duration;
import java.util.Optional;
import lineardom.io.Echo;
import lineardom.io.UserError;
import picocli.CommandLine.Option;

/** How {@code grade} runs a program, if it is to. */
final class RunOptions {
    @Option(
            names = "--run",
            paramLabel = "auto|COMMAND",
            description = "Grade the programs, and not their saved outputs. auto finds, builds and runs Python,"
                    + " Java, C, C++ and C#. Or the shell runs COMMAND in a copy of the submission, with {}"
                    + " for the move file. This is no sandbox; see the last example.")
    private String command;

    @Option(names = "--timeout", paramLabel = "SECONDS", description = "For each run (default 10).")
    private String timeout;

    boolean isGiven() {
        return command != null;
    }

    /** The grader's own command, which is empty under {@code auto}. */
    Optional<String> command() {
        return Optional.ofNullable(command).filter(given -> !"auto".equals(given));
    }

    Duration timeout() {
        return Duration.ofMillis(timeout == null ? 10_000 : Math.round(1000 * Double.parseDouble(timeout)));
    }

    void check() {
        if (command != null && command.isBlank()) {
            throw new UserError("--run needs auto or a command, such as 'python3 game.py {}'");
        }
        if (timeout != null && command == null) {
            throw new UserError("--timeout applies only with --run");
        }
        if (timeout != null
                && (!timeout.matches("\\d{1,5}(\\.\\d{1,3})?") || timeout().isZero())) {
            throw new UserError("--timeout must be seconds above 0, such as 10 or 0.5, not " + Echo.quoted(timeout));
        }
    }
}
