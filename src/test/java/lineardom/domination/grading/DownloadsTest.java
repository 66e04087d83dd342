package lineardom.domination.grading;

import static lineardom.Run.assertContains;
import static lineardom.domination.grading.Course.RIGHT_1;
import static lineardom.domination.grading.Course.RIGHT_2;
import static lineardom.domination.grading.Course.WRONG_2;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import lineardom.domination.grading.submission.Origin;
import lineardom.domination.grading.submission.Student;
import lineardom.domination.grading.submission.Submission;
import lineardom.domination.grading.submission.SubmissionFinder;
import lineardom.domination.grading.submission.Submissions;
import lineardom.domination.grading.submission.Unpacker;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DownloadsTest {
    @TempDir
    Path folder;

    private Course course;

    @BeforeEach
    void setUpTheCourse() throws IOException {
        course = new Course(folder);
    }

    @Test
    void anAnonymousCanvasStudentIsACodeWithNoId() throws IOException {
        course.withRight("anon_12345_9001_").withRight("LATE_anon_Zq7Hm_9003_");

        assertDownload(Origin.ANONYMOUS_CANVAS, new Student("Zq7Hm", "", true, ""), Student.named("12345"));
    }

    @Test
    void aCanvasDownloadMayHaveASingleStudent() throws IOException {
        course.withRight("ada_5101_880017_");

        assertDownload(Origin.CANVAS, new Student("ada", "5101", false, ""));
    }

    @ParameterizedTest
    @ValueSource(strings = {"ada_20240301_120002_", "ada_20240302_090000_", "ada_7_555_"})
    void filesThatAllHaveOneNameAreOneStudentsWhateverNumbersFollow(String second) throws IOException {
        course.with("ada_20240301_120001_output1.txt", RIGHT_1).with(second + "output2.txt", RIGHT_2);

        assertContains("taken for one student", course.grade().err());
        assertEquals("PASS, PASS", course.rows("verdict"));
    }

    @Test
    void moodlesDefaultGroupHasNoId() throws IOException {
        course.withRight("Default group_assignsubmission_file/").withRight("Pair A_7_assignsubmission_file_/");

        assertDownload(Origin.MOODLE, Student.named("Default group"), new Student("Pair A", "7", false, ""));
    }

    @Test
    void aCommentTypedIntoMoodleIsNoUnreadableOutput() throws IOException {
        course.with("Ada_1_assignsubmission_file/output1.txt", RIGHT_1)
                .with("Ada_1_assignsubmission_onlinetext/onlinetext.html", "<p>Sorry, I ran out of time.</p>")
                .with("Bo_2_assignsubmission_comments_comments.html", "<p>May I have a week more?</p>");

        assertEquals("Ada PASS, Ada MISSING, Bo MISSING, Bo MISSING", course.rows("student", "verdict"));
    }

    @Test
    void boardsPastedIntoMoodleAreReadWithoutTheirTags() throws IOException {
        String html = RIGHT_1.replace(" ", "&nbsp;").replace("X", "<b>X</b>").replace("\n", "<br />\n");
        course.with("Ada_1_assignsubmission_onlinetext_/onlinetext.html", "<html><p>" + html + "</p></html>");

        assertEquals("PASS, MISSING", course.rows("verdict"));
    }

    @Test
    void aPicturePastedIntoMoodleIsLeftToTheGrader() throws IOException {
        course.with("Ada_1_assignsubmission_onlinetext/onlinetext.html", "<p><img src='data:,'></p>");

        assertEquals("UNREAD, UNREAD", course.rows("verdict"));
    }

    @Test
    void onlyTheLatestBlackboardAttemptCountsAndAReceiptIsNoOutput() throws IOException {
        course.withRight("Program_2_ada_l_attempt_2026-09-30-23-00-00_")
                .with("Program_2_ada_l_attempt_2026-10-01-08-00-00_output2.txt", WRONG_2)
                .with("Program_2_bo_attempt_2026-10-02-09-30-11.txt", RIGHT_1);

        assertDownload(Origin.BLACKBOARD, Student.named("ada_l"), Student.named("bo"));
        assertEquals("MISSING, FAIL, MISSING, MISSING", course.rows("verdict"));
    }

    @Test
    void theLatestBrightspaceSubmissionIsFoundByDateAndTimeAndNotByName() throws IOException {
        course.with("11-5 - Jo Lee - Sep 30, 2026 1159 PM/output2.txt", WRONG_2)
                .withRight("11-5 - Jo Lee - Oct 1, 2026 901 AM/")
                .with("12-5 - Jo Lee - Oct 1, 2026 1205 AM - output2.txt", WRONG_2)
                .with("12-5 - Jo Lee - Oct 1, 2026 901 AM - output2.txt", WRONG_2)
                .withRight("12-5 - Jo Lee - Oct 1, 2026 105 PM - ")
                .with("index.html", "<html>");

        assertDownload(
                Origin.BRIGHTSPACE, new Student("Jo Lee", "11", false, ""), new Student("Jo Lee", "12", false, ""));
        assertEquals("PASS, PASS, PASS, PASS", course.rows("verdict"));
    }

    @Test
    void aNameWithAnImpossibleDateIsNotedAsAStray() throws IOException {
        course.withRight("11-5 - Jo - Oct 1, 2026 901 AM/").withRight("12-5 - Al - Oct 99, 2026 901 AM/");

        assertContains("901 AM: no student's", course.grade().err());
    }

    /** It also checks that the download has no strays, and that no output was read to recognise it. */
    private void assertDownload(Origin origin, Student... students) {
        List<Submission> read = new ArrayList<>();
        try (Unpacker unpacker = new Unpacker()) {
            SubmissionFinder finder = new SubmissionFinder(course.handedIn(), unpacker, submission -> {
                read.add(submission);
                return Set.of();
            });
            Submissions found = finder.ofStudentOrClass();

            assertEquals(origin, found.origin());
            assertEquals(
                    List.of(students),
                    found.students().stream()
                            .map(one -> new Student(one.name(), one.id(), one.late(), ""))
                            .toList());
            assertEquals(List.of(), found.strays());
            assertEquals(List.of(), read);
        }
    }
}
