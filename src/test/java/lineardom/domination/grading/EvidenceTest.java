package lineardom.domination.grading;

import static lineardom.Run.assertContains;
import static lineardom.domination.grading.Course.RIGHT_1;
import static lineardom.domination.grading.Course.RIGHT_2;
import static lineardom.domination.grading.Course.WRONG_2;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import lineardom.Run;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** An example of each thing that a verdict needs, and of each small rule by which boards are read. */
class EvidenceTest {
    private Course course;

    @BeforeEach
    void setUpTheCourse(@TempDir Path folder) throws IOException {
        course = new Course(folder).with("output1.txt", RIGHT_1);
    }

    @ParameterizedTest
    @CsvSource({
        "output2.txt, notes.txt, It works., PASS",
        "output2.txt, stderr.txt, '', PASS",
        "output2.txt, shot1.png, '', PASS",
        "Expected/2.txt, notes.txt, It works., AMBIGUOUS",
        "sample_output2.txt, notes.txt, It works., AMBIGUOUS",
        "output2.txt, shot.png, '', AMBIGUOUS",
        "output2.txt, run.txt, '', AMBIGUOUS",
        "output2.txt, my_result.txt, File not found, AMBIGUOUS"
    })
    void theRefereesTranscriptIsNotedAndPassesOnlyIfItCannotBeTheHandout(
            String name, String other, String text, String verdict) throws IOException {
        course.with(name, Run.of(course.moves().resolve("2.txt")).out()).with(other, text);

        assertEquals("PASS, " + verdict + " same as the referee's transcript", course.rows("verdict", "notes"));
    }

    @Test
    void aStudentsOwnRightOutputPassesBesideACopyOfTheHandout() throws IOException {
        course.with("handout/2.txt", Run.of(course.moves().resolve("2.txt")).out())
                .with("output2.txt", RIGHT_2);

        assertEquals("PASS output1.txt, PASS output2.txt", course.rows("verdict", "output"));
    }

    @Test
    void otherMarksPassWithANoteButNeverFail() throws IOException {
        assertEquals(
                "PASS, PASS other marks",
                course.with("output2.txt", RIGHT_2.replace('X', 'B').replace('O', 'W'))
                        .rows("verdict", "notes"));
        assertEquals(
                "PASS, UNREAD",
                course.with("output2.txt", WRONG_2.replace('X', 'B').replace('O', 'W'))
                        .rows("verdict", "notes"));
    }

    @Test
    void aMatrixBetweenTheBoardsIsNoObstacleToAPassButIsToAFailure() throws IOException {
        String matrix = "\n\nline:\n0 0 0 0\n1 1 1 1\n0 0 0 0\n0 0 0 0\nboard:\n";

        assertEquals(
                "PASS, PASS",
                course.with("output2.txt", RIGHT_2.replace("\n\n", matrix)).rows("verdict"));
        assertEquals(
                "PASS, UNREAD",
                course.with("output2.txt", WRONG_2.replace("\n\n", matrix)).rows("verdict"));
    }

    @Test
    void aRightGameWithEachLineAlsoShownByItselfDoesNotFail() throws IOException {
        String line = "\n\n. . . .\nO O O O\n. . . .\n. . . .\n\n";

        assertEquals(
                "PASS, UNREAD",
                course.with("output2.txt", RIGHT_2.replace("\n\n", line)).rows("verdict"));
    }

    @Test
    void aLastBoardThatIsNotWholeIsExplainedOnlyByACrash() throws IOException {
        String cut = RIGHT_2.substring(0, RIGHT_2.lastIndexOf(". X . ."));

        assertEquals("PASS, UNREAD", course.with("output2.txt", cut).rows("verdict"));
        assertEquals(
                "PASS, FAIL stopped early",
                course.with("output2.txt", cut + Course.CRASH).rows("verdict", "cause"));
    }

    @Test
    void anOutputThatIsTooLongToReadPassesOnlyIfTheRestRepeatsItself() throws IOException {
        String loop = RIGHT_2 + "Enter a play:\n".repeat(310_000);

        assertEquals("PASS, PASS", course.with("output2.txt", loop).rows("verdict"));
        assertEquals("PASS, UNREAD", course.with("output2.txt", loop + WRONG_2).rows("verdict"));
    }

    @Test
    void anEmptyBoardAfterARightGameIsLeftToTheGrader() throws IOException {
        assertEquals(
                "PASS, UNREAD",
                course.with("output2.txt", RIGHT_2 + "\n" + ". . . .\n".repeat(4))
                        .rows("verdict"));
    }

    @Test
    void aCopyOfTheHandoutDoesNotPassBesideAWrongGameInTheReadmeOrAScreenshot() throws IOException {
        course.with("expected2.txt", RIGHT_2).with("actual2.png", "");
        assertEquals("PASS, AMBIGUOUS", course.rows("verdict"));

        course.with("output1.txt", Run.of(course.moves().resolve("1.txt")).out());
        assertEquals(
                "AMBIGUOUS, AMBIGUOUS",
                course.with("README.md", RIGHT_1.replace("X X X X", "X X . X")).rows("verdict"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"[ ]", "null", "np.str_('.')", "b'-'"})
    void anEmptyCellMayBeWrittenAsLibrariesPrintIt(String empty) throws IOException {
        String between = "null".equals(empty) ? "" : " ";

        assertEquals(
                "PASS, FAIL",
                course.with("output2.txt", WRONG_2.replace(" ", between).replace(".", empty))
                        .rows("verdict"));
    }

    @Test
    void aGameOfTheSameSizeThatNothingExplainsKeepsARightOneFromPassing() throws IOException {
        String other = ". . . .\n. . . .\n. . . .\n. . X X\n";
        course.with("output2.txt", RIGHT_2);

        assertEquals("PASS, PASS", course.with("mytest.txt", other).rows("verdict"));
        assertEquals("AMBIGUOUS, AMBIGUOUS", course.with("old.txt", other).rows("verdict"));
    }

    @Test
    void aDocumentThatShowsOnlyTheFirstPlayLetsTheGameBeMissing() throws IOException {
        assertEquals(
                "PASS, MISSING",
                course.with("design.txt", RIGHT_2.split("\n\n")[0]).rows("verdict"));
        assertEquals("PASS, AMBIGUOUS", course.with("design.txt", WRONG_2).rows("verdict"));
    }

    @Test
    void aWrongBoardThatFitsNoOrientationIsShownAsItWasPrinted() throws IOException {
        assertContains(
                "1 . X . .    1 . O . .",
                course.with("output2.txt", ". O . .\nX O X X\n. O . .\n. O . .\n")
                        .grade()
                        .out());
    }

    @Test
    void oneStudentsOddFileNameDoesNotStopTheClass(@TempDir Path folder) throws IOException {
        Course wholeClass = new Course(folder).withRight("ada/");
        wholeClass.with("bo.zip", Packing.zip("a" + ".a".repeat(9000) + "1-".repeat(9000), Packing.bytes(RIGHT_1)));

        assertEquals("ada PASS, ada PASS, bo PASS, bo MISSING", wholeClass.rows("student", "verdict"));
    }

    @Test
    void whySaysWhatEachFileWasTakenForAndWhyEachGameWentWhereItDid() throws IOException {
        course.with("b.txt", WRONG_2.replace('.', '-')).with("1.txt", Course.MOVES_1);

        assertContains("""
                How in was graded:
                  1.txt: a move file
                  b.txt: an output with marks "X" and "O", empty cells "-"
                    the 4x4 game of 2 boards from line 1 is 2.txt's: it draws that file's lines
                  output1.txt: an output with marks "X" and "O", empty cells "."
                    the 4x4 game of 3 boards from line 1 is 1.txt's: it has that file's boards
                """, course.grade("--why").out());
    }

    @Test
    void onlyShowsOneStudentOfAClassAndWritesNothing(@TempDir Path folder) throws IOException {
        Course wholeClass = new Course(folder).withRight("ada_1_101_").with("adam_2_102_output2.txt", WRONG_2);

        Run run = wholeClass.grade("--only", "2", "--report", folder.resolve("report"));

        assertContains("FAIL 2.txt: play 2 drew other cells", run.out());
        assertFalse(Files.exists(folder.resolve("report")));
        assertEquals(0, wholeClass.grade("--only", "ada").exit());
        assertContains("fits 2 students", wholeClass.grade("--only", "AD").err());
    }
}
