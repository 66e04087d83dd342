package lineardom.domination.grading;

import static lineardom.Run.assertContains;
import static lineardom.domination.grading.Course.CRASH;
import static lineardom.domination.grading.Course.MOVES_1;
import static lineardom.domination.grading.Course.RIGHT_1;
import static lineardom.domination.grading.Course.RIGHT_2;
import static lineardom.domination.grading.Course.WRONG_2;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Path;
import lineardom.Run;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WhichGameTest {
    private static final String OWN_MOVES = "4 0\n3 1 3 3\n";
    private static final String OWN_RIGHT = ". . . .\n. . . .\nX X X .\n. . . .\n";

    private Course course;

    @BeforeEach
    void setUpTheCourse(@TempDir Path folder) throws IOException {
        course = new Course(folder);
    }

    @Test
    void aGameIsItsMoveFilesWhateverItsName() throws IOException {
        course.with("output2.txt", RIGHT_1).with("output1.txt", WRONG_2);

        assertEquals("PASS output2.txt, FAIL output1.txt", course.rows("verdict", "output"));
    }

    @Test
    void ownTestsAreJudgedApartAndChangeNoExitCode() throws IOException {
        course.withRight("").with("1.txt", MOVES_1).with("test1.txt", OWN_MOVES).with("test1.out", OWN_RIGHT);
        course.with("test2.txt", "4 0\n1 1 1 4\n").with("test2.out", CRASH);

        Run run = course.grade();

        assertContains("own tests: 1 of 2 right", run.out());
        assertEquals(0, run.exit());
    }

    @Test
    void theOutputOfAnOwnTestThatWasNotHandedInCompetesForNothing() throws IOException {
        assertEquals(
                "PASS, PASS",
                course.withRight("").with("test1_output.txt", OWN_RIGHT).rows("verdict"));
    }

    @Test
    void eachGameOfAFileIsJudgedByItselfEvenOneThatCrashedUnderItsHeading() throws IOException {
        assertEquals("PASS, FAIL 2", course.with("all.txt", WRONG_2 + RIGHT_1).rows("verdict", "play"));
        assertEquals(
                "PASS, FAIL no board found crashed",
                course.with("all.txt", "1.txt:\n" + RIGHT_1 + "2.txt:\n" + CRASH)
                        .rows("verdict", "cause", "notes"));
    }

    @Test
    void aProgramThatLosesMarksHasPlayedOneWrongGame() throws IOException {
        course.with("output1.txt", RIGHT_1).with("output2.txt", RIGHT_2.replace("O O O O", "O . O O"));

        assertEquals("PASS, FAIL 2 drew other cells", course.rows("verdict", "play", "cause"));
    }

    @Test
    void aSlipThatGivesAnotherFilesBoardsIsStillASlip() throws IOException {
        Run.write(course.moves().resolve("2.txt"), MOVES_1.replace("4 0", "4 1"));
        course.with("output1.txt", RIGHT_1).with("output2.txt", RIGHT_1);

        assertEquals("PASS, FAIL accepted an invalid play", course.rows("verdict", "cause"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"output2.txt", "out2-1.txt", "game 2 (1).txt", "p2_run2_v1.log", "test2/output.txt"})
    void aCrashOrAnEmptyFileNamedAsAGamesOutputDisputesACopyOfTheHandout(String name) throws IOException {
        course.withRight("handout/");

        assertEquals("PASS, AMBIGUOUS", course.with(name, CRASH).rows("verdict"));
        assertEquals("PASS, AMBIGUOUS", course.with(name, "").rows("verdict"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"output.txt", "program2_output.txt", "output-1.txt", "output (2).txt", "run_v2.txt"})
    void aCrashThatFitsNoGameIsNotedOnEveryRow(String name) throws IOException {
        course.withRight("handout/").with(name, CRASH);

        assertEquals("PASS crashed, PASS crashed", course.rows("verdict", "notes"));
    }

    @Test
    void twoUploadsThatDisagreeAreLeftToTheGraderAndTwoThatAgreeAreNot() throws IOException {
        course.withRight("").with("output1-1.txt", RIGHT_1.substring(RIGHT_1.lastIndexOf("\n\n")));
        course.with("output2-1.txt", WRONG_2);

        assertEquals("PASS output1.txt, AMBIGUOUS output2-1.txt; output2.txt", course.rows("verdict", "output"));
    }

    @Test
    void boardsInSourceCodeOrADocumentNeitherPassNorLetAGameBeMissing() throws IOException {
        assertEquals(
                "AMBIGUOUS Game1.java, MISSING",
                course.with("Game1.java", RIGHT_1).rows("verdict", "output"));
        course.with("Game1.java", "")
                .with("design1.docx", Packing.docx(RIGHT_1))
                .with("README.md", RIGHT_2);

        assertEquals("AMBIGUOUS, AMBIGUOUS", course.rows("verdict"));
        assertEquals(
                "PASS, FAIL",
                course.with("a.txt", RIGHT_1).with("b.txt", WRONG_2).rows("verdict"));
    }

    @Test
    void whatOnlyLooksLikeAnEmptyBoardDisputesNothing() throws IOException {
        assertEquals(
                "PASS, PASS",
                course.withRight("").with("matrix.txt", "0 0 0 0\n".repeat(4)).rows("verdict"));
    }

    @Test
    void spacesForEmptyCellsInRowsThatLostTheirWidthAreLeftToTheGrader() throws IOException {
        course.withRight("").with("output1.txt", RIGHT_1.replace('.', ' ').replaceAll("(?m) +$", ""));

        assertEquals("UNREAD, PASS", course.rows("verdict"));
    }

    @Test
    void aReadingIsNamedOnlyIfItReproducesEveryOutput() throws IOException {
        String stopsAtThePerpendicular = RIGHT_2.substring(0, RIGHT_2.indexOf("\n\n"));
        course.with("output1.txt", RIGHT_1.substring(0, RIGHT_1.lastIndexOf("\n\n")));

        assertEquals(
                "angle=perpendicular, angle=perpendicular",
                course.with("output2.txt", stopsAtThePerpendicular).rows("agrees_with"));
        assertEquals(", ", course.with("output2.txt", WRONG_2).rows("agrees_with"));
        assertEquals(", ", course.with("output2.txt", CRASH).rows("agrees_with"));
    }
}
