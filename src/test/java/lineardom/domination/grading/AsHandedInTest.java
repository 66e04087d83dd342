package lineardom.domination.grading;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import lineardom.Run;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class AsHandedInTest {
    private static final Path CASES = Path.of("src/test/resources/as-handed-in");

    @TempDir
    Path folder;

    static List<String> cases() throws IOException {
        return rightRows().stream().map(row -> row.get("case")).distinct().toList();
    }

    /** An empty field of the table is not judged. */
    @ParameterizedTest
    @MethodSource("cases")
    void aSubmissionOfAKindThatStudentsHandInGetsItsRows(String name) throws IOException {
        Path output = CASES.resolve(name + "/output.txt");
        Path csv = folder.resolve("all.csv");
        List<Course.Row> right =
                rightRows().stream().filter(row -> row.get("case").equals(name)).toList();

        Run.of(
                "grade",
                output.resolveSibling("moves"),
                Files.exists(output) ? output : output.resolveSibling("handed-in"),
                "--csv",
                csv);

        List<Course.Row> rows = Course.rowsOf(csv);
        assertEquals(right.size(), rows.size());
        for (int at = 0; at < rows.size(); at++) {
            for (String column : List.of("student", "file", "verdict", "play", "cause", "score", "notes")) {
                String expected = right.get(at).get(column);
                assertEquals(expected, expected.isEmpty() ? "" : rows.get(at).get(column), column);
            }
        }
    }

    private static List<Course.Row> rightRows() throws IOException {
        List<List<String>> lines = Files.readAllLines(CASES.resolve("RESULTS.tsv")).stream()
                .map(line -> List.of(line.split("\t", -1)))
                .toList();
        return lines.stream()
                .skip(1)
                .map(cells -> new Course.Row(lines.get(0), cells))
                .toList();
    }
}
