package lineardom.console;

import java.io.Console;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * Names one of the three standard streams, and tells whether it is a terminal and not a pipe or a file. That decides
 * whether there is colour, progress or line editing. A constant's ordinal is its file descriptor, so keep the order.
 */
public enum Screen {
    INPUT,
    OUTPUT,
    ERRORS;

    /** Asks Linux about this one stream. Elsewhere Java can tell only whether input and output are both terminals. */
    boolean isTerminal() {
        try {
            String device = Files.readSymbolicLink(Path.of("/proc/self/fd/" + ordinal()))
                    .toString();
            return device.startsWith("/dev/pts/") || device.startsWith("/dev/tty") || "/dev/console".equals(device);
        } catch (IOException notLinux) {
            return hasConsole();
        }
    }

    private static boolean hasConsole() {
        Console console = System.console();
        try {
            // Java 22 to 24 give a console even to a pipe. The method that tells them apart is missing before Java 22.
            return console != null
                    && Boolean.TRUE.equals(Console.class.getMethod("isTerminal").invoke(console));
        } catch (ReflectiveOperationException olderJava) {
            return true;
        }
    }
}
