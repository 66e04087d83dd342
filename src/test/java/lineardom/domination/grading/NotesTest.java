package lineardom.domination.grading;

import static lineardom.domination.grading.Course.CRASH;
import static lineardom.domination.grading.Course.RIGHT_1;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The one game here ends with 7 cells for X and 3 for O. */
class NotesTest {
    private Course course;

    @BeforeEach
    void setUpTheCourse(@TempDir Path folder) throws IOException {
        course = new Course(folder);
        Files.delete(course.moves().resolve("2.txt"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            X: 7  O: 3                                      | found
            Player O has 3 cells~Player X has 7 cells       | found
            7 X's and 3 O's. X wins!                        | found
            Player 1 Score: 7   Player 2 Score: 3           | found
            Player 1 (X): 7, Player 2 (O): 3                | found
            X won by a score of 7 to 3!                     | found
            X wins 7-3                                      | found
            Turn 3: X has 7, O has 3                        | found
            Score after move 3: X=7 O=3                     | found
            X: 3  O: 7                                      | wrong
            X score: 7~O score: 4                           | wrong
            Player 1 Score: 8   Player 2 Score: 3           | wrong
            Score: X 7 O 3~Final: X 8 O 3                   | wrong
            X: 7  O: 3~Winner: O                            | wrong
            X: 7  O: 3~It's a tie!                          | wrong
            Player O wins                                   | wrong
            Turn 3: X plays 7 1 4 3                         | not found
            Turn 7~O draws (3, 1) to (4, 4)                 | not found
            7 plays on the board, 3 marked                  | not found
            X wins                                          | not found
            """)
    void theScoreIsWrongOnlyWhereTheTextPlainlyGivesAnother(String text, String score) throws IOException {
        assertEquals(
                score, course.with("out.txt", RIGHT_1 + text.replace('~', '\n')).rows("score"));
    }

    @Test
    void theScoreOfTheBoardBeforeIsNotAWrongOne() throws IOException {
        assertEquals(
                "not found",
                course.with("out.txt", RIGHT_1.replace("\n\n", "\nX: 4 O: 3\n")).rows("score"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Enter a play: " + CRASH,
                "java.util.NoSuchElementException\n\tat java.base/java.util.Scanner.next(Scanner.java:9)",
                "Traceback (most recent call last):\n  File \"a.py\", line 7, in <module>\nIndexError: list index",
                "Unhandled exception. System.FormatException: bad\n   at Program.Main() in /a/Program.cs:line 7",
                "Segmentation fault (core dumped)",
                "terminate called after throwing an instance of 'std::out_of_range'"
            })
    void aCrashAtTheEndIsNotedAndChangesNoVerdict(String crash) throws IOException {
        assertEquals("PASS crashed", course.with("out.txt", RIGHT_1 + crash).rows("verdict", "notes"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"InvalidMoveException: parallel\nX wins", "Error: no more plays", "exit code 0"})
    void anErrorThatTheProgramHandledIsNoCrash(String text) throws IOException {
        assertEquals("", course.with("out.txt", RIGHT_1 + text).rows("notes"));
    }

    @Test
    void oneBoardIsTheFinalOneUnlessTheProgramCrashedAtItsStart() throws IOException {
        String[] boards = RIGHT_1.split("\n\n");
        String[] columns = {"verdict", "play", "cause", "notes"};

        assertEquals(
                "PASS   final board only", course.with("out.txt", boards[2]).rows(columns));
        assertEquals(
                "FAIL 2 stopped early crashed",
                course.with("out.txt", boards[0] + "\n" + CRASH).rows(columns));
        assertEquals(
                "FAIL 1 stopped early crashed",
                course.with("out.txt", ". . . .\n".repeat(4) + CRASH).rows(columns));
    }

    @Test
    void aFinalBoardWithRowsAndColumnsSwappedIsToldSo() throws IOException {
        assertEquals(
                "drew other cells final board only; rows and columns swapped",
                course.with("out.txt", "X..X\n.X.X\n..XX\nOOOX").rows("cause", "notes"));
    }
}
