package lineardom.domination.grading;

import static lineardom.Run.assertContains;
import static lineardom.domination.grading.Course.CRASH;
import static lineardom.domination.grading.Course.RIGHT_2;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Path;
import lineardom.Run;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AcceptTest {
    /** The line from (1,1) to (2,3) passes exactly between (1,2) and (2,2). The referee takes (2,2). */
    private static final String ROUNDED_UP = "X X . .\n. . X .\n. . . .\n. . . .\n\n";

    /** The next play starts at (2,2), which only a program that rounded up has left empty. */
    private static final String THEN_DRAWN = "X X . .\n. O X .\n. O . .\n. O . .\n";

    private Course course;

    @BeforeEach
    void setUpTheCourse(@TempDir Path folder) throws IOException {
        course = new Course(folder);
        Run.write(course.moves().resolve("1.txt"), "4 0\n1 1 2 3\n2 2 4 2\n");
        course.with("output2.txt", RIGHT_2);
    }

    @ParameterizedTest
    @ValueSource(strings = {ROUNDED_UP + THEN_DRAWN, THEN_DRAWN})
    void theGameGoesOnFromTheCellThatTheProgramTook(String output) throws IOException {
        course.with("output1.txt", output);

        Run strict = course.grade();
        Run lenient = course.grade("--accept", "ties");

        assertEquals(1, strict.exit());
        assertContains("1 more file would pass under --accept open", strict.err());
        assertEquals(output.startsWith(ROUNDED_UP), strict.out().contains("exactly halfway between two"));
        assertEquals(0, lenient.exit());
        assertContains("accepted ties\nPASS 2.txt", lenient.out());
    }

    @Test
    void aRealMistakeAfterAnAcceptedHalfIsTheOneThatIsNamed() throws IOException {
        course.with("output1.txt", ROUNDED_UP + THEN_DRAWN.replace(". O X", ". . X"));

        assertContains(
                "FAIL 1.txt: play 2 drew other cells",
                course.grade("--accept", "ties").out());
    }

    @Test
    void anotherEndingDoesNotExplainACrash() throws IOException {
        Run.write(course.moves().resolve("1.txt"), "3 0\n1 1 1 3\n1 1 2 2\n1 3 2 2\n2 1 3 1\n");
        String stopped = "X X X\n. . .\n. . .\n\n".repeat(3);

        assertEquals(
                0, course.with("output1.txt", stopped).grade("--accept", "open").exit());
        assertContains(
                "FAIL 1.txt: play 4 ",
                course.with("output1.txt", stopped + CRASH)
                        .grade("--accept", "open")
                        .out());
    }

    @Test
    void aSettingIsAcceptedOnlyIfEveryOutputFollowsIt() throws IOException {
        course.with("output1.txt", ROUNDED_UP + THEN_DRAWN);
        assertContains(
                "Notes: accepted ties=start",
                course.grade("--accept", "ties=typed,start").out());

        Run.write(course.moves().resolve("2.txt"), "3 0\n1 1 2 3\n");
        course.with("output2.txt", "X . .\n. X X\n. . .\n");
        assertContains(
                "1 passed, 1 failed", course.grade("--accept", "ties=start").out());
        assertContains("2 passed, 0 failed", course.grade("--accept", "ties").out());
    }

    @Test
    void aClassIsToldHowManyWouldPassAndWhichSettingIsCommon() throws IOException {
        course.with("ada/output1.txt", ROUNDED_UP + THEN_DRAWN)
                .with("ada/output2.txt", RIGHT_2)
                .with("bo/output2.txt", RIGHT_2);

        String notes = course.grade("--class").err();

        assertContains("1 more student would pass under --accept open", notes);
        assertContains("agrees with ties=start (1 of 2)", notes);
    }

    @ParameterizedTest
    @ValueSource(strings = {"all", "ban", "ban=", "ban=cells,rows", "colour=red"})
    void anUnknownValueIsRefused(String value) {
        course.grade("--accept", value).assertRefused("--accept");
    }
}
