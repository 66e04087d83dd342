package lineardom;

import static java.nio.charset.StandardCharsets.UTF_8;
import static lineardom.Run.assertContains;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class LauncherTest {
    private static final String GAME = "testdata/1.txt";

    @Test
    void theShortCutPrintsWhatPicocliWould() {
        assertEquals(Run.of("--", GAME), Run.of(GAME));
        assertEquals(Run.of("--", GAME, "testdata"), Run.of(GAME, "testdata"));
    }

    @Test
    void eachSubcommandIsTheOneThatItsNameSaysAndTheHelpListsIt() {
        for (String name : Launcher.SUBCOMMANDS) {
            assertContains("Usage: lineardom " + name, Run.of(name, "--help").out());
            assertContains("\n  " + name + " ", Run.of("--help").out());
        }
    }

    @Test
    void completionOffersChoicesAsTheyAreTyped() {
        assertContains(
                "\"rows-and-columns\" \"cells\" \"same-end\"",
                Run.of("completion").out());
    }

    @Test
    void everyCommandHasHelpWithAnExampleWithinEightyColumns() {
        List<Run> runs = new ArrayList<>(List.of(Run.of("--help"), Run.of("help", "help"), Run.of("help", "rules")));
        Launcher.SUBCOMMANDS.forEach(name -> runs.add(Run.of(name, "--help")));
        for (Run help : runs) {
            assertEquals(0, help.exit());
            assertContains("\nExample", help.out());
            assertTrue(help.out().lines().allMatch(line -> line.length() <= 80), help.out());
        }
    }

    @Test
    void theVersionComesFromTheBuild() {
        assertTrue(Run.of("--version").out().matches("lineardom \\d+\\.\\d+\\.\\d+\n"));
    }

    @Test
    void badUsageIsOneLine() {
        Run.of("--bogus\n").assertRefused("Unknown option: '--bogus\\x0a' (see lineardom --help)");
        Run.of("--ban", "diagonals", GAME).assertRefused("must be rows-and-columns, cells or same-end");
        Run.of("--x", "hard", "check", GAME, GAME).assertRefused("--x does not apply before check");
        Run.of("--out", "somewhere").assertRefused("--out needs at least one move file");
    }

    @Test
    void anOptionBeforeASubcommandThatHasItIsTheSubcommands() {
        assertEquals(
                Run.typing("3 1", "solve", "--ban", "cells", "-"), Run.typing("3 1", "--ban", "cells", "solve", "-"));
        assertNotEquals(Run.typing("3 1", "solve", "-"), Run.typing("3 1", "--ban", "cells", "solve", "-"));
    }

    @Test
    void aMissingFileIsNamedEvenWithALeadingAtSign() {
        Run.of("@nothing.txt").assertRefused("@nothing.txt: cannot read: no such file");
    }

    @Test
    void aClosedPipeEndsTheRunQuietly() {
        assertEquals(new Run(0, "", ""), writingFailsWith("Broken pipe"));
    }

    @Test
    void aFullDiskIsAnError() {
        writingFailsWith("No space left on device")
                .assertRefused("standard output: cannot write: no space left on device");
    }

    private static Run writingFailsWith(String message) {
        OutputStream broken = new OutputStream() {
            @Override
            public void write(int b) throws IOException {
                throw new IOException(message);
            }
        };
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        int exit = Launcher.run(Run.terminal(InputStream.nullInputStream(), broken, err, false), "testdata/2.txt");
        return new Run(exit, "", err.toString(UTF_8));
    }
}
