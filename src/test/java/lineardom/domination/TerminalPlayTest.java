package lineardom.domination;

import static lineardom.Run.assertContains;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import lineardom.LiveTerminal;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What only a person at a terminal is shown. */
class TerminalPlayTest {
    @TempDir
    Path folder;

    private LiveTerminal terminal;

    @AfterEach
    void hangUp() {
        terminal.hangUp();
    }

    @Test
    void anInvalidLineIsAskedAboutAndItsReasonStaysOnTheScreenOfALargeBoard() {
        terminal = new LiveTerminal(folder, "-n", 15, "-k", 1, "--o", "easy", "--seed", 1);
        terminal.type("1 1 1 3");

        assertContains("invalid: parallel to play 1. Lose your turn?", terminal.type("9 1 9 3"));
        String screen = terminal.type("y");

        assertTrue(screen.startsWith("Play 3: X 9 1 9 3 is invalid: parallel to play 1\nPlay 4: O "), screen);
        assertTrue(screen.lines().count() <= 24, screen);
        assertContains("Directions used up (down:right): 0:1 ", screen);
        assertTrue(terminal.type("why").startsWith("Play 3: "));
        assertTrue(terminal.type("why 1").startsWith("Play 1: "));
    }

    @Test
    void tryDrawsItsLineOnTheBoard() {
        terminal = new LiveTerminal(folder, "-n", 3);

        assertContains("1 * . .\n2 . * .\n3 . . *\n", terminal.type("try 1 1 3 3"));
    }

    @Test
    void whenNoLineCanEverBeDrawnOneEnterMakesAllThePasses() {
        terminal = new LiveTerminal(folder, "-n", 2, "-k", 1);

        assertContains("Press Enter to pass to the end", terminal.type("1 1 1 2"));
        assertContains("Game over: 3 passes in a row", terminal.type(""));
    }

    @Test
    void advancedPlayShowsNoBoardUntilTheEndAndGivesNoWarning() {
        terminal = new LiveTerminal(folder);
        terminal.type("2 0");
        assertContains("type advanced", terminal.type(""));

        String played = terminal.type("advanced") + terminal.type("1 1 2 2") + terminal.type("1 1 1 2");

        assertContains("is invalid: (1,1) is not empty", played);
        assertFalse(played.contains("  1 2\n"), played);
        assertContains("1 X X\n2 X X\n", terminal.type("1 2 2 1"));
    }
}
