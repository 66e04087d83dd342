package lineardom.othello;

import static lineardom.Run.assertContains;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import lineardom.Run;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GameTest {
    private static final String NEW_GAME = "3\nAda\nBo\n3\n";

    @TempDir
    Path folder;

    @Test
    void aTurnShowsTheLegalMovesTheCountsAndWhoIsToMove() {
        assertContains("""
                  a b c d e f g h
                1 . . . . . . . .
                2 . . . . . . . .
                3 . . . . . . . .
                4 . . . . + . . *
                5 . . . + W B . *
                6 . . . . B W + .
                7 . . . . . + . .
                8 . . . . . . . .
                Black 2, White 2
                Ada (Black) to move
                """, Run.typing("3\nAda\nBo\n1\n4\n", "othello").out());
    }

    @Test
    void aTerminalMarksTheLastMoveGivesTheChoicesOneLineAndSaysADefaultNameOnce() {
        Run run = Run.atTerminal(folder, "3\n1\n\n\n\n3\nd3\n", "othello", "--color", "never");

        assertContains("""
                Black plays d3

                  a b c d e f g h
                1 . . . . . . . .
                2 . . . . . . . .
                3 . . +(B)+ . . .
                4 . . . B B . . *
                5 . . + B W . . *
                6 . . . . . . . .
                7 . . . . . . . .
                8 . . . . . . . .
                Black 4, White 1; move 1 was d3
                White to move
                """, run.out());
        assertContains("  1 Save   2 Concede   3 Make a move\n", run.err());
    }

    @Test
    void aStrengthFromTheMenuOrTheOptionIsKeptInAPgnSave() throws IOException {
        Path save = folder.resolve("a.pgn");
        Path sample = Path.of("src/test/resources/saves/othello-3.pgn");

        Run run = Run.atTerminal(folder, "3\n2\n11\n2\n\n\n\n3\nd3\nsave " + save + "\n", "othello");

        assertContains("1, 2  has just learnt the rules", run.err());
        assertContains("the strength must be from 1 to 10", run.err());
        assertContains("[Strength \"2\"]", Files.readString(save));
        Run.typing("save " + save + "\ny\n", "othello", sample);
        assertEquals(Files.readString(sample), Files.readString(save));
        Run.typing("save " + save + "\ny\n", "othello", sample, "--strength", 5);
        assertContains("[Strength \"5\"]", Files.readString(save));
        Run.of("othello", "--white", "hard", "--strength", 3).assertRefused("only to the level expert");
    }

    @Test
    void everyMistakeIsExplainedAndAskedAgain() {
        Run run = Run.typing("7\n3\n\n\033[A\nAda\nAda\nBo\n3\nz9\nh4\n3\nd4\n1\na1\nD3\n", "othello");
        for (String said : List.of(
                "from 1 to 3",
                "cannot be empty",
                "control character",
                "must differ",
                "\"z9\" is not",
                "unplayable",
                "already has a disc",
                "turn no disc")) {
            assertContains(said, run.err());
        }
        assertContains("Ada (Black) plays d3", run.out());
        assertEquals(0, run.exit());
    }

    @Test
    void aSavedGameGoesOnWhereItLeftOffWithItsOwnUnplayableSquares() throws IOException {
        Path save = folder.resolve("game.txt");
        Run.typing(NEW_GAME + "d3\n1\n" + save + "\nc3\n", "othello", "--unplayable", "a1");
        assertEquals(
                "Ada\nBo\nBo\n*" + " ".repeat(18) + "B       BB      BW" + " ".repeat(27) + "\n",
                Files.readString(save));
        Run run = Run.typing(
                "2\n" + folder.resolve("missing") + "\n2\n" + save + "\nc3\nquit\ny\n" + save + "\n", "othello");
        assertContains("no such file", run.err());
        assertContains("1 * . . . . . . .", run.out());
        assertTrue(Files.readString(save).startsWith("Ada\nBo\nAda\n*"));
    }

    @Test
    void aConcessionIsConfirmedNamedAndFollowedByTheMainMenu() {
        Run run = Run.typing(NEW_GAME + "2\nn\nd3\n2\ny\n3\nCy\nDi\n2\n", "othello");
        assertContains("Game over: Ada (Black) wins; Bo (White) conceded\nCy (Black) against Di (White)", run.out());
        assertContains("Black 8, White 8", run.out());
    }

    @Test
    void aPlayerWithNoMoveForfeitsAndTheLastMoveEndsTheGame() throws IOException {
        Run run = Run.typing("3\nc1\n1\n", "othello", Run.write(folder.resolve("save"), "Ada\nBo\nBo\nBW"));
        assertContains("3 Forfeit the turn", run.err());
        assertContains("Game over: Ada (Black) wins; Bo (White) loses, 3 to 0", run.out());
    }

    @Test
    void aLoadedGameThatIsOverShowsItsOutcome() throws IOException {
        assertContains(
                "Game over: a tie between Ada (Black) and Bo (White)",
                Run.of("othello", Run.write(folder.resolve("save"), "Ada\nBo\nBo\nB*W"))
                        .out());
    }

    @Test
    void undoTakesBackTheComputersReplyTooAndTheSeedRepeatsIt() {
        String out = Run.typing(NEW_GAME + "d3\nundo\nd3\n", "othello", "--white", "easy", "--seed", 1)
                .out();
        String[] halves = out.split("Undo: back to the last move of Ada \\(Black\\)\n");
        assertContains("Bo (White) plays", halves[1]);
        assertTrue(halves[0].endsWith(halves[1]));
    }

    @Test
    void aStartThatClashesWithAnUnplayableSquareIsAskedAgain() {
        Run run = Run.typing("3\nAda\nBo\n1\n1\n3\n", "othello", "--unplayable", "c3");
        assertContains("c3 cannot be unplayable", run.err());
        assertContains("3 . . * + . . . .", run.out());
        Run.of("othello", "--unplayable", "i9").assertRefused("\"i9\" is not a square");
    }

    @Test
    void hardAndAHintBothFindTheOnlyWinningMove() throws IOException {
        // After b3 White takes the whole top row with a1. After e1 White has no move, and b3 takes the last disc.
        Path save = Run.write(
                folder.resolve("save"), "Ada\nBo\nAda\n" + ".BWW.***" + "*W******" + "*.******" + "*".repeat(40));

        assertContains(
                "Hint: e1 (exactly +7 discs",
                Run.typing("hint\n", "othello", save).err());
        assertContains(
                "Ada (Black) plays e1",
                Run.of("othello", save, "--black", "hard").out());
    }
}
