package lineardom;

import static lineardom.Run.assertContains;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What scripts and programs written against a release rely on. The expected files were made by that release's jar. */
class ReleaseTest {
    private static final Path SESSIONS = Path.of("src/test/resources/sessions");
    private static final Path SAVES = Path.of("src/test/resources/saves");
    private static final Path CANVAS = Path.of("src/test/resources/as-handed-in/canvas");

    /** This is the report on {@link #CANVAS}, out of 20 points. */
    private static final Path REPORT = SAVES.resolve("report-1");

    /**
     * 522af06 gave these the name and parameters of a method of 8604798, but another result or no {@code static}. A
     * Java class cannot have both, and the earlier one is kept.
     */
    private static final Set<String> CLASHING = Set.of(
            "lineardom.powergrid.computer.ComputerPlayer public lineardom.powergrid.rules.Action"
                    + " advise(lineardom.powergrid.rules.phase.Referee)",
            "lineardom.powergrid.computer.ComputerPlayer public lineardom.powergrid.rules.Action"
                    + " choose(lineardom.powergrid.rules.phase.Referee,lineardom.search.Level)",
            "lineardom.powergrid.view.Display public java.util.List"
                    + " drawnMap(lineardom.powergrid.rules.Player,lineardom.console.Window)");

    @TempDir
    Path folder;

    static List<String> sessions() throws IOException {
        try (Stream<Path> files = Files.list(SESSIONS)) {
            return files.map(file -> file.getFileName().toString())
                    .filter(name -> name.endsWith(".in"))
                    .sorted()
                    .toList();
        }
    }

    /** A session is a line of arguments, then what is piped in. DIR stands for a scratch folder. */
    @ParameterizedTest
    @MethodSource("sessions")
    void aPipedSessionPrintsAndExitsAsReleased(String name) throws IOException {
        String[] session = Files.readString(SESSIONS.resolve(name)).split("\n", 2);
        Object[] args = Stream.of(session[0].split(" "))
                .map(arg -> arg.replace("DIR", folder.toString()))
                .toArray();

        Run run = Run.typing(session[1].replace("DIR", folder.toString()), args);

        assertEquals(
                Files.readString(SESSIONS.resolve(name.replace(".in", ".out"))),
                run.out() + "exit " + run.exit() + "\n");
    }

    @Test
    void aReleasedGradebookIsKeptWhenItIsReplaced() throws IOException {
        Path sample = SAVES.resolve("gradebook-1.csv");
        Path csv = Files.copy(sample, folder.resolve("grades.csv"));

        Run.of("grade", "testdata/1.txt", "expected-output/1.txt", "--csv", csv);

        assertEquals(-1, Files.mismatch(sample, folder.resolve("grades.csv~")));
    }

    @Test
    void aReleasedPgnKeepsItsMovesSeatAndStrength() throws IOException {
        Path sample = SAVES.resolve("othello-4.pgn");
        Path again = folder.resolve("again.pgn");

        Run run = Run.typing("save " + again + "\n", "othello", sample);

        assertEquals(0, run.exit());
        assertContains("[Strength \"4\"]", Files.readString(sample));
        assertEquals(Files.readString(sample), Files.readString(again));
    }

    @Test
    void aReleasedReportIsKeptWhenItIsReplaced() throws IOException {
        List<String> names = List.of(
                "grades.csv", "details.csv", "canvas.csv", "feedback/adamsamy_5101.txt", "feedback/bakerben_5102.txt");
        for (String name : names) {
            Run.write(folder.resolve(name), Files.readString(REPORT.resolve(name)));
        }

        // Other move files change every file of the report.
        Run.of("grade", "testdata/course/moves", CANVAS.resolve("handed-in"), "--report", folder);

        for (String name : names) {
            assertEquals(-1, Files.mismatch(REPORT.resolve(name), folder.resolve(name + "~")), name);
        }
    }

    /** A spreadsheet may refer to a column by its place, so new columns go after the released ones. */
    @ParameterizedTest
    @ValueSource(strings = {"grades.csv", "details.csv"})
    void aReportsTableBeginsWithTheReleasedColumns(String table) throws IOException {
        Run.of("grade", CANVAS.resolve("moves"), CANVAS.resolve("handed-in"), "--report", folder, "--points", 20);

        List<String> released = Files.readAllLines(REPORT.resolve(table));
        List<String> rows = Files.readAllLines(folder.resolve(table));
        assertEquals(released.size(), rows.size());
        for (int row = 0; row < rows.size(); row++) {
            assertTrue((rows.get(row) + ",").startsWith(released.get(row) + ","), rows.get(row));
        }
    }

    /** Each release's list, which {@link OfferedMembers} makes, has what it added to the offered classes. */
    @ParameterizedTest
    @ValueSource(strings = {"e4067cd", "8604798", "522af06"})
    void everyOfferedClassAndMemberIsStillThere(String release) throws IOException, ClassNotFoundException {
        List<String> missing = new ArrayList<>();
        List<String> released = Files.readAllLines(Path.of("src/test/resources/released", release + ".txt"));
        for (String line : released) {
            Class<?> type = Class.forName(OfferedMembers.classIn(line));
            if (!OfferedMembers.linesOf(type).contains(line) && !CLASHING.contains(line)) {
                missing.add(line);
            }
        }

        assertEquals(List.of(), missing);
        assertFalse(released.isEmpty());
    }
}
