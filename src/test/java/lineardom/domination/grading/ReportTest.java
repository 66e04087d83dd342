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
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import lineardom.Run;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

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
                ada,1,2,2,25,"crashed; same output as bo"
                bo,2,1,2,12.5,"late; same output as ada"
                cy,3,0,2,,"UNREAD 1.txt; UNREAD 2.txt"
                """, Files.readString(report.resolve("grades.csv")));
        assertEquals("""
                Student,ID,Section,"Program 2, final"
                ada,1,,25
                bo,2,,12.5
                """, Files.readString(report.resolve("canvas.csv")));
        assertContains("""
                3 students: 1 passed, 2 failed
                To look at:
                  ada, 2.txt: PASS, but crashed: see ada_1_101_output2.txt
                  cy, 1.txt: UNREAD: cy_3_103_out.pdf: cannot read""", run.out());
        String feedback = Files.readString(report.resolve("feedback/bo_2.txt"));
        assertTrue(feedback.startsWith("""
                Program 2, final: feedback for bo

                You have 12.5 of 25 points.
                  1.txt: 12.5 of 12.5, right
                  2.txt: 0 of 12.5, wrong from play 2

                The first thing to fix in 2.txt
                  Your program marked the wrong cells for play 2.
                """), feedback);
        assertEquals(
                List.of("ada_1_101_feedback.txt", "bo_LATE_2_102_feedback.txt", "cy_3_103_feedback.txt"),
                namesInTheZip());
        assertFalse(feedback.contains("ada") || feedback.contains("cy_"));
    }

    @Test
    void aMoodleDownloadGivesItsWorksheet() throws IOException {
        course.withRight("Ada Lovelace_71_assignsubmission_file_/").with("Bo_72_assignsubmission_file/1.out", RIGHT_1);

        assertContains(
                "wrong for group submission", course.grade("--report", report).err());

        assertEquals("""
                Identifier,Grade,Last modified (grade)
                Participant 71,100,
                Participant 72,50,
                """, Files.readString(report.resolve("moodle.csv")));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Identifier,Full name,Status,Group,Grade,Maximum grade,Open,Last modified (grade),Feedback comments",
                "ID,Name,Status,Gruppe,Bewertung,Bestwertung,Änderbar,Zuletzt geändert,Feedback als Kommentar"
            })
    void aGroupsMarkGoesToEachMemberInMoodlesWorksheet(String headings, @TempDir Path folder) throws IOException {
        Path worksheet = Run.write(folder.resolve("sheet.csv"), "\uFEFF" + headings + """

                "Participant 7",Ann,Submitted,"Pair B",,100.00,Yes,-,
                "Participant 8",Bob,Submitted,"Pair A",,100.00,Yes,-,see me
                "Participant 9",Cat,Submitted,"Pair A",,100.00,Yes,-,
                "Participant 10",Dan,None,"Pair C",12.00,100.00,Yes,-,kept
                """);

        Run.of(
                "grade",
                "src/test/resources/hard-to-read/moves",
                "src/test/resources/to-run/moodle-groups.zip",
                "--report",
                report,
                "--worksheet",
                worksheet);

        List<List<String>> rows = Course.rowsOf(report.resolve("moodle.csv")).stream()
                .map(Course.Row::cells)
                .toList();
        assertEquals(
                List.of("50", "100", "100", "12.00"),
                rows.stream().map(row -> row.get(4)).toList());
        assertTrue(rows.get(0).get(8).contains("You have 50 of 100 points.<br>"));
        assertEquals("see me", rows.get(1).get(8));
        assertEquals("kept", rows.get(3).get(8));
        assertEquals(
                List.of("Pair A_7_assignsubmission_file_/feedback.txt", "Pair B_8_assignsubmission_file_/feedback.txt"),
                namesInTheZip());
    }

    @Test
    void aWorksheetRowNeedsBothTheIdAndTheName(@TempDir Path folder) throws IOException {
        course.withRight("Ada Lovelace_71_assignsubmission_file/").withRight("Team_72_assignsubmission_file/");
        Path worksheet = Run.write(folder.resolve("sheet.csv"), """
                Identifier,Full name,Status,Grade,Maximum grade,Can be changed,Last modified (grade)
                Participant 71,Ada Lovelace,Submitted,,20.00,Yes,-
                Participant 72,Bo,Submitted,,20.00,Yes,-
                """);

        assertContains(
                "give --points 20",
                course.grade("--report", report, "--worksheet", worksheet).err());
        assertContains(
                "no row that is surely Team's",
                course.grade("--report", report, "--worksheet", worksheet, "--points", 20)
                        .err());

        assertEquals(
                List.of("20", ""),
                Course.rowsOf(report.resolve("moodle.csv")).stream()
                        .map(row -> row.get("Grade"))
                        .toList());
    }

    @Test
    void whatIsLeftToTheGraderIsANumberForGradescope() throws IOException {
        course.with("output1.txt", RIGHT_1).with("output2.pdf", "").grade("--report", report);

        String results = Files.readString(report.resolve("results.json"));
        assertContains("\"score\": 50,\n", results);
        assertContains("\"2.txt\", \"score\": 0, ", results);
        assertContains("This is left to the grader, and counts as 0", results);
    }

    @Test
    void whatOnlyAnEarlierReportWroteIsSetAside() throws IOException {
        course.withRight("ada_1_101_").withRight("bo_2_102_").grade("--report", report);

        course.grade("--report", report, "--student");

        for (String name : List.of("canvas.csv", "feedback.zip", "feedback/ada_1.txt")) {
            assertTrue(Files.notExists(report.resolve(name)) && Files.exists(report.resolve(name + "~")), name);
        }
    }

    @Test
    void aClassIsToldWhatItsFilesNeverTestItsCommonestFailuresAndItsCopies() throws IOException {
        for (String student : List.of("ada", "bo", "cy", "di", "ed")) {
            course.with(student + "/output1.txt", student + "\n" + RIGHT_1).with(student + "/starter.py", "pass");
            course.with(student + "/output2.txt", student + "\n" + (student.length() == 2 ? WRONG_2 : RIGHT_2));
        }
        course.with("ada/game.py", "print(1)").with("ed/main.py", "print(1)");

        String notes = course.grade("--report", report).err();

        assertContains("first failures are 2.txt: play 2 drew other cells (4)\n", notes);
        assertContains("never test that a parallel line is invalid, ", notes);
        assertFalse(notes.contains("flips"));
        assertEquals(
                List.of("lineardom: ada, ed: an identical source file"),
                notes.lines().filter(line -> line.contains("identical")).toList());
        assertContains("\nada,,2,2,100,same source as ed\n", Files.readString(report.resolve("grades.csv")));
        assertFalse(Files.readString(report.resolve("feedback/ed.txt")).contains("ada"));
    }

    @Test
    void oneStudentGivesGradescopesResults() throws IOException {
        course.with("é'.txt", RIGHT_1).grade("--report", report, "--points", 5);

        assertEquals("""
                {
                  "score": 2.5,
                  "output": "You have 2.5 of 5 points.\\n  1.txt: 2.5 of 2.5, right\\n\
                  2.txt: 0 of 2.5, no output was found for it",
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

    private List<String> namesInTheZip() throws IOException {
        try (ZipFile zip = new ZipFile(report.resolve("feedback.zip").toFile())) {
            return zip.stream().map(ZipEntry::getName).toList();
        }
    }
}
