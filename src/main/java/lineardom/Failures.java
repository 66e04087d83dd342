package lineardom;

import java.util.Arrays;
import lineardom.console.ExitCode;
import lineardom.console.Terminal;
import lineardom.io.ClosedPipe;
import lineardom.io.Echo;
import lineardom.io.UserError;

/** Turns an exception into a one-line message and an exit code, so that the user never sees a stack trace. */
final class Failures {
    static final String BUG = "a fault in lineardom itself: ";

    private Failures() {}

    /** Reports the failure and returns the exit code. A closed pipe, as after {@code | head}, is not an error. */
    static int exitCodeAfter(Throwable failure, Terminal terminal) {
        if (failure instanceof ClosedPipe) {
            return ExitCode.DONE;
        }
        try {
            terminal.report(messageOf(failure));
            return ExitCode.REFUSED;
        } catch (UserError | ClosedPipe cannotWriteToStandardError) {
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
        // An exception from another thread is wrapped in a second one, so the cause is what to report.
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
