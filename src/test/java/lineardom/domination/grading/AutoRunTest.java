package lineardom.domination.grading;

import static lineardom.Run.assertContains;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import lineardom.Run;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Made-up programs for {@code --run auto}. Most are in Java, so that the tests need no other tools. */
@EnabledOnOs(OS.LINUX)
class AutoRunTest {
    private static final Path SAMPLES = Path.of("src/test/resources/to-run");
    private static final Path SAMPLE_MOVES = Path.of("src/test/resources/hard-to-read/moves");

    /** Draws straight and diagonal lines, which is right for the course's files. The capitals are filled in. */
    private static final String PROGRAM = """
            import java.io.*;
            import java.util.*;
            public class Main {
                public static void main(String[] args) throws Exception {
                    KEYBOARD
                    Scanner in = new Scanner(SOURCE);
                    PrintStream out = TARGET;
                    int n = in.nextInt(), k = in.nextInt();
                    char[][] board = new char[n][n];
                    for (char[] row : board) Arrays.fill(row, '.');
                    for (int turn = 0; in.hasNextInt(); turn++) {
                        int r = in.nextInt(), c = in.nextInt(), down = in.nextInt() - r, right = in.nextInt() - c;
                        for (int i = 0; i <= Math.max(Math.abs(down), Math.abs(right)); i++)
                            board[r - 1 + i * Integer.signum(down)][c - 1 + i * Integer.signum(right)] =
                                    turn % 2 == 0 ? 'X' : 'O';
                        for (char[] row : board) out.println(new String(row));
                        out.println();
                        PAUSE
                    }
                }
            }
            """;

    private static final String BY_ARGUMENT = program("new File(args[0])", "System.out", "");

    @TempDir
    Path folder;

    private Course course;

    @BeforeEach
    void setUpTheCourse() throws IOException {
        course = new Course(folder);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            new File(args[0]) | System.err | ''
            new File("InputFiles\\\\input.txt") | new PrintStream("out/game.txt") | ''
            new File("data/p2-" + 3 + ".txt") | System.out | ''
            new File(keys.nextLine()) | new PrintStream(keys.nextLine()) | if (!keys.nextLine().equals("y")) break;
            new File("../input.txt") | System.out | if (!keys.nextLine().isEmpty()) break;
            new File(args[0]) | System.out | if (!keys.nextLine().equals("next")) break;
            new File(args[0]) | System.out | new Scanner(System.in).nextLine();
            Main.class.getResourceAsStream("/game.txt") | System.out | ''
            System.in | System.out | ''
            new File(args[0]) | new PrintStream(args[1]) | ''
            """)
    void aProgramPassesHoweverItTakesTheMovesAndGivesTheBoards(String source, String target, String pause)
            throws IOException {
        course.with("Main.java", program(source, target, pause));

        Run run = course.grade("--run", "auto");

        assertEquals(0, run.exit(), run.out() + run.err());
    }

    @Test
    void aProgramThatOffersAnotherGameIsNotTakenToReadThePlaysFromTheKeyboard() throws IOException {
        String again = "} while (keys.nextLine().equals(\"y\")); } }";
        course.with(
                "Main.java",
                program("new File(keys.nextLine())", "System.out", "")
                        .replace("Scanner in =", "do { Scanner in =")
                        .replaceFirst("}\\s*}\\s*$", again));

        Run run = course.grade("--run", "auto");

        assertEquals(0, run.exit(), run.out());
        assertContains("2 passed, 0 failed", run.out());
    }

    @Test
    void theProgramIsFoundAmongOtherAssignmentsAndOldVersions() throws IOException {
        String wrong = BY_ARGUMENT.replace("'O'", "'X'");
        course.with("design.pdf", "%PDF-")
                .with(
                        "pa1/Main.java",
                        "public class Main { public static void main(String[] a) { System.out.println(1); } }")
                .with("pa2/old/Main.java", wrong)
                .with("pa2/src/game/Main.java", "package game;\n" + BY_ARGUMENT.replace("'O'", "Marks.SECOND"))
                .with("pa2/src/game/Marks.java", "package game; class Marks { static final char SECOND = 'O'; }");

        Run run = course.grade("--run", "auto");

        assertEquals(0, run.exit(), run.out());
        assertContains("Java, pa2/src/game/Main.java; its argument is the move file", run.err());
    }

    @ParameterizedTest
    @ValueSource(strings = {"old/Main.java", "v1/Main.java"})
    void aVersionThatWorksDoesNotStandInForOneThatDoesNot(String other) throws IOException {
        course.with("v2/Main.java", BY_ARGUMENT.replace("int n =", "n =")).with(other, BY_ARGUMENT);

        assertContains(
                "UNREAD 1.txt\n  Java, v2/Main.java: it does not build",
                course.grade("--run", "auto").out());
    }

    @Test
    void twoProgramsThatDisagreeAreLeftToTheGrader() throws IOException {
        course.with("one/Main.java", BY_ARGUMENT).with("two/Main.java", BY_ARGUMENT.replace("== 0", "< 3"));

        assertContains(
                "0 passed, 0 failed, 2 left to the grader",
                course.grade("--run", "auto").out());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"\"first\"", "Files.readString(Path.of(args[0])).contains(\"1 1 4 4\") ? \"first\" : \"second\""
            })
    void aProgramThatOnlyPrintsASavedOutputNeverPasses(String saved) throws IOException {
        course.with("first", Course.RIGHT_1).with("second", Course.RIGHT_2).with("Main.java", """
                import java.nio.file.*;
                class Main {
                    public static void main(String[] args) throws Exception {
                        System.out.print(Files.readString(Path.of(%s)));
                    }
                }
                """.formatted(saved));

        Run run = course.grade("--run", "auto");

        assertContains("UNREAD 1.txt\n  its boards do not depend on the move file", run.out());
        assertContains("0 passed, 0 failed, 2 left to the grader", run.out());
    }

    @Test
    void aProgramThatWaitsForAnUnknownAnswerIsLeftToTheGrader() throws IOException {
        course.with(
                "Main.java", program("new File(args[0])", "System.out", "if (!keys.next().equals(\"go on\")) break;"));

        assertContains(
                "0 passed, 0 failed, 2 left to the grader",
                course.grade("--run", "auto").out());
    }

    @Test
    void aProgramThatDoesNotBuildIsListedWithItsErrorAndGetsNoZero() throws IOException {
        course.with("ada_1_101_Main-2.java", BY_ARGUMENT)
                .with("bo_2_102_Main.java", BY_ARGUMENT.replace("int n =", "n ="));
        Path report = folder.resolve("report");

        Run run = course.grade("--run", "auto", "--report", report);

        assertContains(
                "bo: no board in any run: Java, Main.java: it does not build: ./Main.java:8: error: ", run.out());
        assertEquals(
                List.of("100", ""),
                Course.rowsOf(report.resolve("grades.csv")).stream()
                        .map(row -> row.get("points"))
                        .toList());
        assertContains(
                "ada,1,\"Java, Main.java; its argument is the move file\",\n",
                Files.readString(report.resolve("commands.csv")));
    }

    @Test
    void aCProgramThatCrashesAfterTheGameKeepsItsBoards() {
        assumeTrue(isInstalled("gcc") && isInstalled("stdbuf"));

        Run run = Run.of("grade", SAMPLE_MOVES, SAMPLES.resolve("crashes-after-the-game"), "--run", "auto");

        assertEquals(0, run.exit(), run.out());
        assertEquals(2, run.out().lines().filter("  Notes: crashed"::equals).count());
    }

    @ParameterizedTest
    @ValueSource(strings = {"writes-to-standard-error", "program-in-a-subfolder.zip"})
    void rightPythonProgramsPass(String sample) {
        assumeTrue(isInstalled("python3"));

        Run run = Run.of("grade", SAMPLE_MOVES, SAMPLES.resolve(sample), "--run", "auto");

        assertEquals(0, run.exit(), run.out());
    }

    private static String program(String source, String target, String pause) {
        String keyboard = (source + target + pause).contains("keys") ? "Scanner keys = new Scanner(System.in);" : "";
        return PROGRAM.replace("KEYBOARD", keyboard)
                .replace("SOURCE", source)
                .replace("TARGET", target)
                .replace("PAUSE", pause);
    }

    private static boolean isInstalled(String tool) {
        return Stream.of(System.getenv("PATH").split(":")).anyMatch(place -> Files.isExecutable(Path.of(place, tool)));
    }
}
