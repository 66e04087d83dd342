package lineardom.domination.grading;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import lineardom.Run;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Submissions that are easy to misread, each with the verdicts that are acceptable for it. */
class HardToReadTest {
    private static final Path CASES = Path.of("src/test/resources/hard-to-read");

    @TempDir
    Path folder;

    /** A row of RESULTS.tsv. The part of the name is empty where the case is one student. */
    private record Expected(String caseName, String partOfName, String file, List<String> verdicts) {
        boolean describes(Course.Row row) {
            return row.get("student").contains(partOfName) && row.get("file").equals(file);
        }
    }

    static List<String> cases() throws IOException {
        return expectedRows().stream().map(Expected::caseName).distinct().toList();
    }

    @ParameterizedTest
    @MethodSource("cases")
    void aSubmissionGetsAnAcceptableVerdictForEachGameAndNoOtherRow(String name) throws IOException {
        Path csv = folder.resolve("all.csv");

        Run run = Run.of("grade", CASES.resolve("moves"), CASES.resolve(name), "--csv", csv);

        assertTrue(Files.exists(csv), run::err);
        String table = Files.readString(csv);
        List<Course.Row> unclaimed = new ArrayList<>(Course.rowsOf(csv));
        for (Expected expected : expectedRows()) {
            if (expected.caseName().equals(name)) {
                List<Course.Row> rows =
                        unclaimed.stream().filter(expected::describes).toList();
                assertEquals(1, rows.size(), () -> "rows for " + expected + " in\n" + table);
                assertTrue(expected.verdicts().contains(rows.get(0).get("verdict")), () -> expected + " in\n" + table);
                unclaimed.removeAll(rows);
            }
        }
        assertEquals(List.of(), unclaimed, "rows that RESULTS.tsv does not have");
    }

    private static List<Expected> expectedRows() throws IOException {
        return Files.readAllLines(CASES.resolve("RESULTS.tsv")).stream()
                .skip(1)
                .map(line -> line.split("\t", -1))
                .map(cells -> new Expected(cells[0], cells[1], cells[2], List.of(cells[3].split("\\|"))))
                .toList();
    }
}
