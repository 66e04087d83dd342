package lineardom.domination;

import static java.nio.charset.StandardCharsets.UTF_16LE;
import static lineardom.Run.assertContains;
import static lineardom.Run.write;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import lineardom.Run;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GradingTest {
    private static final String GAME = "2 0\n1 1 2 2\n";
    private static final String SCORE = "Game over: no more plays\nFinal score: X 2, O 0\nWinner: X\n";

    @TempDir
    Path folder;

    private Path moves;
    private Path results;

    @BeforeEach
    void aClassHandsInTwoFiles() throws IOException {
        moves = folder.resolve("moves");
        results = folder.resolve("results");
        write(moves.resolve("b.txt"), GAME);
        write(moves.resolve("a b.txt"), GAME);
        write(moves.resolve("notes.md"), "not a move file");
    }

    @Test
    void aFolderPlaysItsFilesInOrderAndABadOneStopsNoOther() throws IOException {
        write(moves.resolve("a.txt"), "2 0\n1 1 2\n");
        Run run = Run.of("--show", "score", moves);
        assertEquals(
                "==> " + moves.resolve("a b.txt") + " <==\n" + SCORE + "\n==> " + moves.resolve("b.txt") + " <==\n"
                        + SCORE,
                run.out());
        assertContains("a.txt:2: four numbers expected", run.err());
        assertEquals(2, run.exit());
    }

    @Test
    void anEmptyFolderIsAnError() throws IOException {
        Run.of(Files.createDirectory(results)).assertRefused("no *.txt files");
    }

    @Test
    void outWritesEachTranscriptAndKeepsAnEarlierOneThatDiffers() throws IOException {
        assertEquals(new Run(0, "", ""), Run.of("--out", results, moves));
        assertEquals(Run.of(moves.resolve("b.txt")).out(), Files.readString(results.resolve("b.txt")));
        assertEquals(new Run(0, "", ""), Run.of("--out", results, moves));
        Run.assertContains(
                "which is kept as",
                Run.of("--out", results, "--show", "score", moves).err());
        assertEquals(Run.of(moves.resolve("b.txt")).out(), Files.readString(results.resolve("b.txt~")));
        assertEquals(SCORE, Files.readString(results.resolve("b.txt")));
    }

    @Test
    void outWritesNothingIfItWouldReplaceAMoveFileEvenOneTitledAsATranscript() throws IOException {
        write(results.resolve("b.txt"), "Linear Domination: 2x2 board, K=0\n" + GAME);
        Run.of("--out", results, moves).assertRefused("b.txt: this is not a transcript");
        assertFalse(Files.exists(results.resolve("a b.txt")));
    }

    @Test
    void outWritesNothingIfTwoFilesShareAName() throws IOException {
        Run.of("--out", results, moves, write(folder.resolve("b.txt"), GAME)).assertRefused("would be written here");
        assertFalse(Files.exists(results));
    }

    @Test
    void checkNamesTheFirstLineThatDiffersButNotLineEndsOrEncoding() throws IOException {
        String right = Run.of(moves.resolve("b.txt")).out();
        write(results.resolve("b.txt"), right.replace("2 . X", "2 . O"));
        Files.writeString(results.resolve("a b.txt"), "\uFEFF" + right.replace("\n", "\r\n"), UTF_16LE);
        assertEquals(new Run(1, """
                PASS a b.txt
                FAIL b.txt
                  line 10, play 1
                  expected: "2 . O"
                  actual:   "2 . X"
                1 passed, 1 failed
                """, ""), Run.of("check", moves, results));
    }

    @Test
    void checkFailsATranscriptThatIsShortOrLong() throws IOException {
        Path game = moves.resolve("b.txt");
        assertContains(
                "expected: (end of the transcript)",
                Run.of("check", game, write(folder.resolve("short"), "")).out());
        assertContains(
                "actual:   (end of the transcript)",
                Run.of("check", "--show", "score", game, write(folder.resolve("long"), SCORE + "more"))
                        .out());
    }

    @Test
    void checkFailsAPairWithAMissingOrRefusedFile() throws IOException {
        write(moves.resolve("b.txt"), "oops");
        write(results.resolve("b.txt"), SCORE);
        write(results.resolve("c.txt"), SCORE);
        Run run = Run.of("check", moves, results);
        assertContains("FAIL a b.txt\n  " + results.resolve("a b.txt") + ": cannot read: no such file", run.out());
        assertContains("FAIL b.txt\n  " + moves.resolve("b.txt") + ":1: no N K line", run.out());
        assertContains("FAIL c.txt\n  " + moves.resolve("c.txt") + ": cannot read: no such file", run.out());
        assertEquals(1, run.exit());
    }

    @Test
    void checkWithNoPairsIsAnError() throws IOException {
        Run.of("check", moves, Files.createDirectory(results)).assertRefused("no pairs");
    }
}
