package lineardom;

import static lineardom.Run.assertContains;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What a person at a terminal sees while looking back. The session is the same in Othello. */
class LookingBackTest {
    /** X's first play covers only two cells, where a whole row would have won. */
    private static final String GAME = "3 0\n1 1 1 2\n1 3 3 3\n2 1 3 2\n2 2 3 1\n";

    @TempDir
    Path folder;

    private Path file;

    @BeforeEach
    void saveAGame() throws IOException {
        file = Run.write(folder.resolve("game.txt"), GAME + "# seats: x=human o=medium\n");
    }

    private LiveTerminal terminal;

    @AfterEach
    void hangUp() {
        if (terminal != null) {
            terminal.hangUp();
        }
    }

    @Test
    void theComputerWaitsWhileEnterAndBackStepThroughTheGame() {
        terminal = new LiveTerminal(folder, "--load", file);

        assertContains("Move 1 of 4; next was 1 3 3 3.\nPlay 2, O> ", terminal.type("goto 1"));
        assertContains("Move 2 of 4; next was 2 1 3 2.", terminal.type(""));
        assertContains("Move 1 of 4;", terminal.type("back"));
        assertContains("Trial line, move 2. It left the game after move 1 of 4.", terminal.type("play"));
        assertContains("Move 3 of 4;", terminal.type("goto 3"));
        terminal.type("");
        terminal.type("");
        assertFalse(terminal.hasEnded(), "one Enter too many must not leave the game");
    }

    @Test
    void leavingAfterOnlyLookingAsksNothingAndWritesNothing() throws IOException {
        terminal = new LiveTerminal(folder, "--load", file);

        terminal.type("goto 1");
        terminal.type("quit");

        assertTrue(terminal.hasEnded());
        assertEquals(List.of("game.txt"), List.of(folder.toFile().list()));
        assertTrue(Files.readString(file).startsWith(GAME));
    }

    @Test
    void leavingWhileLookingAtAnUnsavedGameSavesAllOfIt() throws IOException {
        Run.atTerminal(folder, "1 1 1 2\n1 3 3 3\n2 1 3 2\ngoto 1\nquit\ny\n\n", "-n", 3);

        assertEquals("3 0\n1 1 1 2\n1 3 3 3\n2 1 3 2\n", Files.readString(folder.resolve("domination-1.txt")));
    }

    @Test
    void movesThatWereUndoneAndNotReplacedAreRescuedToo() throws IOException {
        Run.atTerminal(folder, "1 1 1 2\n1 3 3 3\nundo 2\n", "-n", 3);

        assertEquals("3 0\n1 1 1 2\n1 3 3 3\n", Files.readString(folder.resolve("domination-1.txt")));
    }

    @Test
    void noIsAnAnswerAndNotTheNameOfAFile() {
        terminal = new LiveTerminal(folder, "--load", file);
        terminal.type("goto 1");
        terminal.type("save " + file);

        assertContains("type the name of the file", terminal.type("y"));
        assertFalse(terminal.type("n").contains("Saved"));
    }

    @Test
    void aSaveThatWouldCutItsFileOffersANewNameOrKeepsTheOldFile() throws IOException {
        terminal = new LiveTerminal(folder, "--load", file);
        terminal.type("goto 1");

        assertContains("domination-1.txt): ", terminal.type("save"));
        terminal.type("");
        assertContains("holds more of the game", terminal.type("save " + file));
        terminal.type(file.toString());

        assertTrue(Files.readString(file).startsWith("3 0\n1 1 1 2\n#"));
        assertTrue(Files.readString(folder.resolve("game.txt~")).startsWith(GAME));
    }

    @Test
    void inAPipeGotoCountsInTheKeptGameAndNotInATrialLine() {
        Run run = Run.typing("1 1 1 2\n3 1 3 3\n2 1 5 1\ngoto 1\n5 5 4 4\ngoto 3\n", "-n", 5, "--show", "score");

        assertContains("Final score: X 6, O 0", run.out());
    }

    @Test
    void aLongTrialLineIsOfferedForSavingWhenItIsLeft() {
        terminal = new LiveTerminal(folder, "-n", 5, "-k", 20);
        terminal.type("1 1 1 5");
        terminal.type("goto 0");
        IntStream.range(0, 11).forEach(play -> terminal.type("pass"));

        assertContains("Save this trial line of 11 moves first?", terminal.type("goto 1"));
    }

    @Test
    void aTrialLineIsSavedIfTheInputEndsAtTheQuestionAboutIt() throws IOException {
        Run.atTerminal(
                folder,
                "goto 0\n1 1 1 3\n" + "pass\n1 1 1 1\ny\n".repeat(5) + "goto 1\n",
                "--load",
                Run.write(file, "3 20\n1 1 1 2\n"));

        assertTrue(Files.readString(folder.resolve("domination-1.txt")).startsWith("3 20\n1 1 1 3\npass\n"));
    }

    @Test
    void makingTheSamePlayAgainDoesNotCountAsCuttingTheFile() throws IOException {
        terminal = new LiveTerminal(folder, "--load", Run.write(file, "3 0\n1 1 1 2\n"));
        terminal.type("undo");
        terminal.type("1 1 1 2");

        assertContains("Saved to", terminal.type("save " + file));
    }

    @Test
    void fourLinesThatAScriptSavesOverALoadedRecordKeepItsMoves() throws IOException {
        Path record = Run.write(folder.resolve("game.pgn"), "[Black \"Ada\"]\n\n1. f5 d6 *\n");

        Run.typing("1\n" + record + "\n", "othello", record);

        assertContains("1. f5 d6", Files.readString(folder.resolve("game.pgn~")));
    }

    @Test
    void nextGoesToAMistakeWithoutGivingTheBestMoveAwayAndJudgesWhatIsTried() {
        terminal = new LiveTerminal(folder, "--load", file);
        assertContains("type review first", terminal.type("next"));
        terminal.type("review");

        // The empty 3x3 board is worth +1.
        assertContains("Move 0 of 4; next was 1 1 1 2. X is at +1; best is ", terminal.type("goto 0"));
        String puzzle = terminal.type("next");
        assertContains("Find a better move for X.", puzzle);
        assertFalse(puzzle.contains("best is"));
        assertTrue(terminal.type("2 1 2 2")
                .matches("(?s).*2 1 2 2 is worth -\\d; the best move, [\\d ]+, is worth \\+1\\..*"));
    }

    @Test
    void aWordThatIsGivenSomethingItDoesNotTakeSaysSo() {
        assertContains(
                "moves takes nothing after it",
                Run.typing("moves 20\n", "-n", 3).err());
    }
}
