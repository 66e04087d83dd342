package lineardom.console;

import java.io.Console;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** The three standard streams, in the order of their file descriptors. Each can tell whether it is a terminal. */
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
            // Java 22 to 24 give a console even to a pipe, and have this method to tell the two apart.
            return console != null
                    && Boolean.TRUE.equals(Console.class.getMethod("isTerminal").invoke(console));
        } catch (ReflectiveOperationException olderJava) {
            return true;
        }
    }
}
