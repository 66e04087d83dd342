package lineardom.domination;

import static lineardom.Run.assertContains;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import lineardom.Run;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class KeyboardTest {
    @TempDir
    Path folder;

    @Test
    void mistakesAndQuestionsCostNothingAndLeaveTheTranscriptAlone() {
        Run run = Run.typing("5 O\n0 1\nhelp\n4 1\n1 1 2\nhelp\nhint\n1 1 2 3\nBOARD\n" + "x".repeat(20_000)
                + "\npass\nquit\n3 2 4 4\n");
        assertEquals(Run.typing("4 1\n1 1 2 3\npass", "-").out(), run.out());
        for (String said : List.of(
                "N must be from",
                ":5: four numbers expected",
                "Hint: ",
                "play 1: 1 down, 2 right",
                "longer than the limit")) {
            assertContains(said, run.err());
        }
    }

    @Test
    void aPromptIsShownOnlyWhenNoInputIsWaiting() {
        assertEquals("", Run.typing("4 0\n1 1 2 3\nquit\n").err());
        assertEquals("Play 2, O> \n", Run.typing("4 0\n1 1 2 3\n").err());
    }

    @Test
    void tryAndWhyExplainWithoutPlaying() {
        Run run = Run.typing("4 0\ntry 1 1 2 3\n1 1 1 2\ntry 2 1 2 2\nwhy\n");

        assertContains("1 1 2 3: marks 3, flips 0, gains 3\nCells: (1,1) (2,2) (2,3)", run.err());
        assertContains("2 1 2 2: invalid: parallel to play 1", run.err());
        assertContains("step 1: row 1, column 2, exact -> (1,2) marked", run.err());
        assertEquals(Run.typing("4 0\n1 1 1 2", "-").out(), run.out());
    }

    @Test
    void aTerminalMarksTheBarsAndAsksAboutAPlayOffTheBoard() {
        Run run = plain("1 1 9 9\nn\n1 1 1 2\n", "-n", 3, "-k", 1);

        assertContains("""
                Play 1: X 1 1 1 2 is valid: 2 marked, 0 flipped
                  1 2 3
                1 X X . <
                2 . . .
                3 . . .
                  ^ ^   barred
                """, run.out());
    }

    @Test
    void aTerminalOffersTheOtherGamesTheOpponentAndTheRules() {
        assertContains("Start a new game", plain("Othello\n1\n").err());
        assertContains("K=0, ban=cells\n", plain("4 0\n3\n1\nban=cells\n").out());
        assertContains("Play 1: X", plain("4 0\n3\n1\n\n").out());
        assertContains("Play 1: X 1 1 2 2", plain("4 0\n1 1 2 2\n").out());
    }

    @Test
    void thePromptShowsWhoseTurnItIsAndWhatIsBarred() {
        assertContains(
                "Barred rows: 1 2; columns: 1 3\nPlay 2, O> ",
                plain("1 1 2 3\n", "-n", 4, "-k", 1, "--show", "plays").err());
        assertContains(
                "Barred cells: (1,1) (2,3)\n",
                plain("1 1 2 3\n", "-n", 4, "-k", 1, "--ban", "cells").err());
        assertContains(
                "only pass is left. 3 more passes end the game.",
                plain("1 1 2 2\n", "-n", 2, "-k", 1).err());
    }

    @Test
    void undoGoesBackToTheLastHumanTurnAndFreesItsDirection() {
        Run run = Run.typing("undo\n1 1 1 2\nundo\n2 1 2 2\n", "-n", 3, "--o", "medium");
        assertContains("nothing to undo", run.err());
        assertContains("""
                Undo: back to play 1
                  1 2 3
                1 . . .
                2 . . .
                3 . . .
                Score: X 0, O 0

                Play 1: X 2 1 2 2 is valid""", run.out());
    }

    @Test
    void aSavedGameResumesAsTheUnbrokenOne() throws IOException {
        Path save = folder.resolve("my game.txt");
        Run.typing("1 1 2 3\nsave \"" + save + "\"\n", "-n", 6, "--ties", "start", "--o", "easy", "--seed", 7);
        assertTrue(Files.readString(save).startsWith("6 0 ties=start\n1 1 2 3\n"));
        assertEquals(
                Run.typing("1 1 2 3\npass\n", "-n", 6, "--ties", "start", "--o", "easy", "--seed", 7)
                        .out(),
                Run.typing("pass\nsave " + save + "\n", "--resume", save, "--o", "easy", "--seed", 7)
                        .out());
        assertEquals("# seats: x=human o=easy", Files.readAllLines(save).get(5));
    }

    @Test
    void theFirstSaveFormatStillOpens() {
        assertContains(
                "Final score: X 3, O 2",
                Run.of("--resume", "src/test/resources/saves/domination-1.txt").out());
    }

    @Test
    void anotherFileIsReplacedOnlyOnAYes() throws IOException {
        Path essay = Run.write(folder.resolve("essay.txt"), "mine");
        Run.typing("save " + essay + "\nmaybe\nn\n", "-n", 3);
        assertEquals("mine", Files.readString(essay));
        Run.typing("save " + essay + "\ny\n", "-n", 3);
        assertEquals("3 0\n", Files.readString(essay));
    }

    @Test
    void onATerminalTheEndOffersToSaveAndAsksAgainIfThatFails() throws IOException {
        Path save = folder.resolve("game.txt");
        Run run = plain("pass\npass\nsave\n" + folder.resolve("no/such") + "\ny\n" + save + "\n", "-n", 3);
        assertContains("cannot write: no such file or folder", run.err());
        assertEquals("3 0\npass\npass\n", Files.readString(save));
    }

    @Test
    void colourMarksTheLastLineAndChangesNoCharacter() {
        String plays = "3 0\n1 1 1 2\n2 1 3 1\n";
        String coloured = Run.typing(plays, "--color", "always").out();
        assertContains("1 \033[1;31mX\033[0m \033[1;31mX\033[0m .\n2 \033[1;7;36mO\033[0m . .", coloured);
        assertEquals(Run.typing(plays).out(), coloured.replaceAll("\033\\[[0-9;]*m", ""));
    }

    @Test
    void keyboardOptionsDoNotApplyToAFile() {
        Run.of("--x", "hard", "testdata/2.txt").assertRefused("--x applies only to keyboard play");
        Run.of("--seed", 1, "testdata/2.txt").assertRefused("--seed applies only to keyboard play");
        Run.of("-k", 1).assertRefused("-k needs -n");
        Run.of("-n", 2001).assertRefused("-n must be from 1 to 2000");
    }

    private Run plain(String input, Object... args) {
        return Run.atTerminal(
                folder,
                input,
                Stream.concat(Stream.of("--color", "never"), Stream.of(args)).toArray());
    }
}
