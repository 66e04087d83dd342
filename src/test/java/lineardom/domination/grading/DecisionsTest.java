package lineardom.domination.grading;

import static lineardom.Run.assertContains;
import static lineardom.domination.grading.Course.RIGHT_1;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import lineardom.Run;
import lineardom.domination.grading.sheet.Sheet;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DecisionsTest {
    /** The grader's rows, with | for the separator. */
    private static final String TYPED = """
            Student|ID|File|Why|Verdict|Points|Comment|My column
            ada|1|2.TXT|looked|pass||"Très bien; ""neat"", too
            second line"|x
            |||||||
            BO|||||"12,5"|=1+1|
            """;

    private Course course;
    private Path report;
    private Path table;

    @BeforeEach
    void setUpTheClass(@TempDir Path folder) throws IOException {
        course = new Course(folder);
        report = folder.resolve("report");
        table = report.resolve("decisions.csv");
        course.with("ada_1_101_output1.txt", RIGHT_1)
                .with("ada_1_102_output2.pdf", "")
                .with("bo_2_201_all.pdf", "");
    }

    @Test
    void whatIsLeftGetsARowOnceAndNoPointsUntilItIsDecided() throws IOException {
        course.grade("--report", report);
        course.grade("--report", report);

        assertEquals(
                List.of("ada 2.txt", "bo 1.txt", "bo 2.txt"),
                Course.rowsOf(table).stream()
                        .map(row -> row.get("student") + " " + row.get("file"))
                        .toList());
        assertEquals("Student,ID,Section,Linear Domination\n", Files.readString(report.resolve("canvas.csv")));
    }

    @ParameterizedTest
    @CsvSource({"UTF-8, ',', ''", "UTF-8, ;, \uFEFF", "windows-1252, ;, ''", "UTF-16LE, '\t', \uFEFF"})
    void aTableSavedByASpreadsheetSurvivesMoreRunsAndAFailedWrite(String charset, char separator, String mark)
            throws IOException {
        Files.createDirectories(report);
        Files.writeString(table, mark + TYPED.replace('|', separator).replace("\n", "\r\n"), Charset.forName(charset));
        List<List<String>> typed = cellsOf(table);
        course.with("cy_3_301_all.pdf", "");

        Path obstacle = Files.createDirectory(report.resolve("grades.csv"));
        assertEquals(2, course.grade("--report", report).exit());
        Files.delete(obstacle);
        course.grade("--report", report);
        course.grade("--report", report);

        assertEquals("Très bien; \"neat\", too\nsecond line", typed.get(0).get(6));
        assertEquals(typed, cellsOf(table).subList(0, 3));
        assertEquals(5, cellsOf(table).size());
        assertContains("\nada,1,,100\nbo,2,,12.5\n", Files.readString(report.resolve("canvas.csv")));
        assertContains(
                "From your grader:\n  2.txt: Très bien; \"neat\", too\n  second line\n",
                Files.readString(report.resolve("feedback/ada_1.txt")));
    }

    @Test
    void aLaterRowIsARegradeAndATableThatNeedsNoNewRowIsNotTouched() throws IOException {
        String text = "student,id,file,why,verdict,points,comment\r\nada,,2.txt,,PASS\r\n,2,,,,0\r\n,1,2.txt,,FAIL\r\n";
        Run.write(table, text);

        course.grade("--report", report);

        assertContains("\nada,1,,50\nbo,2,,0\n", Files.readString(report.resolve("canvas.csv")));
        assertEquals(text, Files.readString(table));
    }

    @Test
    void aNewRowFollowsTheColumnsAsTheGraderHasArrangedThem() throws IOException {
        Run.write(table, "sep=;\nTA;points;comment;verdict;why;file;id;student\nme;250;;;;;;bo\n");

        assertContains(
                "decisions.csv:3: these points are more than full marks",
                course.grade("--report", report).err());

        assertEquals(List.of("", "", "", ""), cellsOf(table).get(1).subList(0, 4));
        assertEquals(List.of("2.txt", "1", "ada"), cellsOf(table).get(1).subList(5, 8));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            eve,,,,,50        | there is no student "eve"
            ada,2,,,,50       | there is no student "ada" with the id 2
            ada,,3.txt,,PASS  | "3.txt" is none of the move files
            ada,,1.txt,,ok    | the verdict must be PASS or FAIL
            ada,,,,PASS       | a verdict needs a move file
            ada,,1.txt,,,50   | points are for the whole student
            ada,,,,,fifty     | the points must be a number
            ada,,,,,12,5,fine | the row has more cells
            ada,,,,,12,5      | the comment is only a number
            ada,,,,,12,"oops  | a quote is opened and never closed
            """)
    void aRowThatCannotBeUnderstoodIsRefusedByItsLineBeforeAnythingIsWritten(String row, String cause)
            throws IOException {
        Run.write(table, "student,id,file,why,verdict,points,comment\n\n" + row + "\n");

        Run run = course.grade("--report", report);

        assertEquals(2, run.exit());
        assertContains("decisions.csv:3: " + cause, run.err());
        assertEquals(List.of("decisions.csv"), List.of(report.toFile().list()));
    }

    private static List<List<String>> cellsOf(Path file) {
        return Sheet.read(file).rows().stream()
                .map(row -> IntStream.range(0, 8).mapToObj(row::get).toList())
                .toList();
    }
}
