package lineardom;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import lineardom.console.Screen;
import lineardom.console.Terminal;

/** One run of the program inside the test's own JVM, and all that it printed. */
public record Run(int exit, String out, String err) {
    /** Where a game that is left saves itself. Tests run in two processes, which must not race for a name. */
    private static final Path SCRATCH = scratch();

    public static Run of(Object... args) {
        return typing("", args);
    }

    public static Run typing(String input, Object... args) {
        return piping(input.getBytes(UTF_8), args);
    }

    public static Run piping(byte[] input, Object... args) {
        return run(SCRATCH, new ByteArrayInputStream(input), false, args);
    }

    /** As at a terminal: no line is ever waiting, so every prompt is shown. */
    public static Run atTerminal(Path folder, String input, Object... args) {
        InputStream slow = new ByteArrayInputStream(input.getBytes(UTF_8)) {
            @Override
            public synchronized int read(byte[] into, int offset, int length) {
                return super.read(into, offset, 1);
            }

            @Override
            public synchronized int available() {
                return 0;
            }
        };
        return run(folder, slow, true, args);
    }

    public static Terminal terminal(InputStream in, OutputStream out, OutputStream err, boolean isTerminal) {
        return terminal(SCRATCH, in, out, err, isTerminal);
    }

    static Terminal terminal(Path folder, InputStream in, OutputStream out, OutputStream err, boolean isTerminal) {
        return new Terminal(in, out, err) {
            @Override
            protected Path folder() {
                return folder;
            }

            @Override
            protected boolean reaches(Screen stream) {
                return isTerminal;
            }
        };
    }

    public static Path write(Path file, String text) throws IOException {
        Files.createDirectories(file.getParent());
        return Files.writeString(file, text);
    }

    public static void assertContains(String part, String whole) {
        assertTrue(whole.contains(part), () -> "expected to find \"" + part + "\" in:\n" + whole);
    }

    /** Exit 2, no results, and one line of error that has the cause. */
    public void assertRefused(String cause) {
        assertContains(cause, err);
        assertEquals(2, exit);
        assertEquals("", out);
        assertTrue(err.matches("lineardom: [^\n]*\n"), err);
    }

    private static Path scratch() {
        try {
            return Files.createTempDirectory(Path.of("target"), "saves");
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    private static Run run(Path folder, InputStream in, boolean isTerminal, Object... args) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        int exit = Launcher.run(
                terminal(folder, in, out, err, isTerminal),
                Arrays.stream(args).map(String::valueOf).toArray(String[]::new));
        Run run = new Run(exit, out.toString(UTF_8), err.toString(UTF_8));
        // A bug also ends in one line and exit 2, and must not pass for a refusal.
        assertFalse(run.err.contains(Failures.BUG), run.err);
        return run;
    }
}
