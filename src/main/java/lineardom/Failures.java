package lineardom;

import java.util.Arrays;
import lineardom.console.ExitCode;
import lineardom.console.Terminal;
import lineardom.io.ClosedPipe;
import lineardom.io.Echo;
import lineardom.io.UserError;

/** How a run ends when it cannot go on: with one line and an exit code, and never with a stack trace. */
final class Failures {
    static final String BUG = "a fault in lineardom itself: ";

    private Failures() {}

    static int exitCodeAfter(Throwable failure, Terminal terminal) {
        if (failure instanceof ClosedPipe) {
            return ExitCode.DONE;
        }
        try {
            terminal.report(messageOf(failure));
            return ExitCode.REFUSED;
        } catch (UserError | ClosedPipe nowhereToSayIt) {
            return ExitCode.REFUSED;
        }
    }

    private static String messageOf(Throwable failure) {
        if (failure instanceof UserError) {
            return failure.getMessage();
        }
        if (failure instanceof OutOfMemoryError) {
            return "out of memory; give Java more, as in java -Xmx1g -jar lineardom.jar";
        }
        // A failure in another thread arrives wrapped.
        if (failure.getCause() != null) {
            return messageOf(failure.getCause());
        }
        String place = Arrays.stream(failure.getStackTrace())
                .findFirst()
                .map(frame -> " in " + frame)
                .orElse("");
        return BUG + Echo.name(failure + place);
    }
}
