package lineardom.domination.grading;

import static java.util.stream.Collectors.joining;
import static lineardom.Run.assertContains;
import static lineardom.domination.grading.Course.CRASH;
import static lineardom.domination.grading.Course.RIGHT_1;
import static lineardom.domination.grading.Course.RIGHT_2;
import static lineardom.domination.grading.Course.WRONG_2;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The points here were worked out by hand. 1.txt has three plays, and 2.txt has two. */
class RubricTest {
    private Course course;
    private Path report;

    @BeforeEach
    void setUpTheClass(@TempDir Path folder) throws IOException {
        course = new Course(folder);
        report = folder.resolve("report");
        String score1 = "X: 7, O: 3\n";
        String score2 = "X: 3, O: 4\n";
        // Ada is right in every way, and has two tests of her own.
        course.with("ada_1_101_output1.txt", RIGHT_1 + score1).with("ada_1_102_output2.txt", RIGHT_2 + score2);
        course.with("ada_1_103_mine.txt", "3 0\n1 1 3 3\n").with("ada_1_104_more.txt", "3 0\n1 1 1 3\n");
        // Bo is late, and goes wrong at the second of two plays.
        course.with("bo_LATE_2_201_output1.txt", RIGHT_1 + score1)
                .with("bo_LATE_2_202_output2.txt", WRONG_2 + "X: 4, O: 3\n");
        // Cy prints only final boards and no score. On 2.txt, six of the seven marked cells are right.
        course.with("cy_3_301_output1.txt", RIGHT_1.split("\n\n")[2])
                .with("cy_3_302_output2.txt", WRONG_2.split("\n\n")[1]);
        // Di crashes before the third of three plays, and prints 2.txt with other marks.
        course.with("di_4_401_output1.txt", RIGHT_1.substring(0, RIGHT_1.lastIndexOf("\n\n") + 1) + CRASH);
        course.with("di_4_402_output2.txt", RIGHT_2.replace('X', 'B').replace('O', 'W'));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --points 100                                     | 100 50 50 50
            --weight 1.txt=3                                 | 100 75 75 25
            --weight 2.txt=0                                 | 100 100 100 0
            --partial 50                                     | 100 62.5 71.43 66.67
            --partial 100 --weight 2.txt=2 --points 30       | 30 20 27.14 26.67
            --deduct late=7.5                                | 100 42.5 50 50
            --deduct final-board-only=10                     | 100 50 40 50
            --deduct score=5                                 | 100 50 45 45
            --deduct crashed=60                              | 100 50 50 0
            --deduct other-marks=1 --deduct crashed=2        | 100 50 50 47
            --deduct own-tests=20                            | 100 30 30 30
            """)
    void eachOptionGivesThePointsThatWereWorkedOutByHand(String options, String points) throws IOException {
        course.grade(Stream.concat(Stream.of("--report", report), Stream.of(options.split(" ")))
                .toArray());

        assertEquals(
                points,
                Course.rowsOf(report.resolve("grades.csv")).stream()
                        .map(row -> row.get("points"))
                        .collect(joining(" ")));
    }

    @Test
    void theFeedbackShowsTheWorking() throws IOException {
        course.grade("--report", report, "--partial", 50, "--deduct", "late=10");

        assertContains("""
                You have 52.5 of 100 points.
                  1.txt: 50 of 50, right
                  2.txt: 12.5 of 50, wrong from play 2, with credit for the part that is right
                  minus 10, because your work was late
                """, Files.readString(report.resolve("feedback/bo_2.txt")));
    }

    @ParameterizedTest
    @CsvSource({
        "--weight, 3.txt=2, none of the move files",
        "--weight, 1.txt, such as 1.txt=2",
        "--partial, 101, from 0 to 100",
        "--deduct, rude=5, own-tests",
        "--deduct, late=-5, must be a number"
    })
    void aBadValueIsRefusedBeforeAnythingIsWritten(String option, String value, String cause) {
        course.grade("--report", report, option, value).assertRefused(cause);
        course.grade(option, value).assertRefused("applies only with --report");
        assertFalse(Files.exists(report));
    }
}
