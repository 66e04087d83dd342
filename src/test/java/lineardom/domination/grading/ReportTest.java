package lineardom.domination.grading;

import static lineardom.Run.assertContains;
import static lineardom.domination.grading.Course.CRASH;
import static lineardom.domination.grading.Course.RIGHT_1;
import static lineardom.domination.grading.Course.RIGHT_2;
import static lineardom.domination.grading.Course.WRONG_2;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import lineardom.Run;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReportTest {
    private Course course;
    private Path report;

    @BeforeEach
    void setUpTheCourse(@TempDir Path folder) throws IOException {
        course = new Course(folder);
        report = folder.resolve("report");
    }

    @Test
    void aCanvasDownloadGivesPointsFeedbackAndAListOfWhatIsLeft() throws IOException {
        course.withRight("ada_1_101_").with("ada_1_101_output2.txt", RIGHT_2 + CRASH);
        course.withRight("bo_LATE_2_102_")
                .with("bo_LATE_2_102_output2.txt", WRONG_2)
                .with("cy_3_103_out.pdf", "");

        Run run = course.grade("--report", report, "--points", "25", "--title", "Program 2, final");

        assertEquals("""
                student,id,passed,of,points,notes
                ada,1,2,2,25,crashed
                bo,2,1,2,12.5,late
                cy,3,0,2,,"UNREAD 1.txt; UNREAD 2.txt"
                """, Files.readString(report.resolve("grades.csv")));
        assertEquals("""
                Student,ID,Section,"Program 2, final"
                ada,1,,25
                bo,2,,12.5
                cy,3,,
                """, Files.readString(report.resolve("canvas.csv")));
        assertContains("""
                3 students: 1 passed, 2 failed
                To look at:
                  ada, 2.txt: PASS, but crashed: see ada_1_101_output2.txt
                  cy, 1.txt: UNREAD: cy_3_103_out.pdf: cannot read""", run.out());
        String feedback = Files.readString(report.resolve("feedback/bo_2.txt"));
        assertContains("FAIL 2.txt: play 2 drew other cells", feedback);
        assertFalse(feedback.contains("ada") || feedback.contains("cy_"));
    }

    @Test
    void aMoodleDownloadGivesItsWorksheet() throws IOException {
        course.withRight("Ada Lovelace_71_assignsubmission_file_/").with("Bo_72_assignsubmission_file/1.out", RIGHT_1);

        course.grade("--report", report);

        assertEquals("""
                Identifier,Grade,Last modified (grade)
                Participant 71,100,
                Participant 72,50,
                """, Files.readString(report.resolve("moodle.csv")));
    }

    @Test
    void oneStudentGivesGradescopesResults() throws IOException {
        course.with("é'.txt", RIGHT_1).grade("--report", report, "--points", 5);

        assertEquals("""
                {
                  "score": 2.5,
                  "tests": [
                    {"name": "1.txt", "score": 2.5, "max_score": 2.5, "output": "PASS 1.txt\\n\
                  Score not found beside the last board of \\u00e9'.txt"},
                    {"name": "2.txt", "score": 0, "max_score": 2.5, "output": "MISSING 2.txt\\n\
                  No file shows this game, or is named as its output"}
                  ]
                }
                """, Files.readString(report.resolve("results.json")));
    }

    @Test
    void aNameIsNeverAPathAFormulaOrAnotherStudentsFile() throws IOException {
        byte[] right = Packing.bytes(RIGHT_1);
        course.with(
                "all.zip",
                Packing.zip(
                        Map.of("=1+1/1.out", right, "../Bo/1.out", right, "bo/1.out", right, "c:\"\n/1.out", right)));

        course.grade("--report", report);

        try (Stream<Path> files = Files.list(report.resolve("feedback"))) {
            assertEquals(
                    List.of("Bo.txt", "_1+1.txt", "bo (2).txt", "c___.txt"),
                    files.map(file -> file.getFileName().toString()).sorted().toList());
        }
        assertContains("\n'=1+1,,1,2,50,\n", Files.readString(report.resolve("grades.csv")));
    }

    @Test
    void aCorrectedTableIsKeptAndNothingIsWrittenInOutput() throws IOException {
        course.withRight("").grade("--report", report);
        Run.write(report.resolve("grades.csv"), "corrected");

        assertContains("grades.csv~", course.grade("--report", report).err());
        assertEquals("corrected", Files.readString(report.resolve("grades.csv~")));
        assertTrue(Files.notExists(report.resolve("details.csv~")));
        Path link = Files.createSymbolicLink(report.resolve("link"), course.handedIn());
        course.grade("--report", link.resolve("marks")).assertRefused("nothing is written in OUTPUT");
    }
}
