package lineardom.domination.grading;

import static java.nio.charset.StandardCharsets.UTF_8;
import static lineardom.Run.assertContains;
import static lineardom.domination.grading.Course.RIGHT_1;
import static lineardom.domination.grading.Course.RIGHT_2;
import static lineardom.domination.grading.Packing.bytes;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Predicate;
import lineardom.Run;
import lineardom.domination.rules.Reading;
import lineardom.domination.rules.Rules;
import lineardom.domination.text.Settings;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@EnabledOnOs(OS.LINUX)
class RunTest {
    /** Prints the right boards for either of the course's files. */
    private static final String LOOKS_IT_UP =
            "#!/bin/sh\nif grep -q '1 1 4 4' \"$1\"; then cat one; else cat two >&2; fi\n";

    /** Draws level and upright lines, and never flips. */
    private static final String NEVER_FLIPS = """
            NR == 1 { n = $1; next }
            { for (r = $1; r <= $3; r++) for (c = $2; c <= $4; c++) if (!b[r, c]) b[r, c] = NR % 2 ? "O" : "X"
              for (r = 1; r <= n; r++) { for (c = 1; c <= n; c++) printf "%s ", b[r, c] ? b[r, c] : "."; print "" }
              print "" }
            """;

    @TempDir
    Path folder;

    private Course course;

    @BeforeEach
    void setUpTheCourse() throws IOException {
        course = new Course(folder);
    }

    @Test
    void aProgramRunsInAFreshCopyAndMayPrintItsBoardsOnEitherStream() throws IOException {
        course.with("src/game", LOOKS_IT_UP).with("src/one", RIGHT_1).with("src/two", RIGHT_2);

        assertEquals(
                0,
                course.grade("--run", "test ! -e litter && touch litter && ./game {}")
                        .exit());
        assertEquals(0, course.grade("--run", "echo {} | xargs src/game; cat").exit());
        assertFalse(Files.exists(course.handedIn().resolve("src/litter")));
    }

    @Test
    void aStudentsNameIsOnlyAName() throws IOException {
        byte[] zip =
                Packing.zip(Map.of("p2/game", bytes(LOOKS_IT_UP), "p2/one", bytes(RIGHT_1), "p2/two", bytes(RIGHT_2)));
        course.with("it's $(bo).zip", zip).with("cut.zip", "PK").with("none/notes.txt", "");
        Files.move(course.moves().resolve("2.txt"), course.moves().resolve("2 $(x);.txt"));

        assertEquals("""
                Student     Passed  First failure  Agrees with
                cut         0/2     1.txt: UNREAD
                it's $(bo)  2/2
                none        0/2     1.txt: UNREAD
                3 students: 1 passed, 2 failed
                """, course.grade("--class", "--run", "./game {}").out());
    }

    @ParameterizedTest
    @ValueSource(strings = {"sleep 100", "yes", "while :; do read line; done", "trap '' TERM; sleep 100"})
    void whatAProgramPrintedBeforeItsTimeRanOutIsJudged(String rest) throws IOException {
        Files.delete(course.moves().resolve("2.txt"));

        Run run = course.with("one", RIGHT_1).grade("--run", "cat one; " + rest, "--timeout", "0.4");

        assertContains("PASS 1.txt", run.out());
        assertContains("Notes: timed out", run.out());
    }

    @Test
    void noProcessAndNoFileIsLeft() throws IOException {
        Path log = folder.resolve("log");
        String command =
                "pwd >> %1$s; (cd /; setsid sleep 100 > /dev/null 2>&1 & echo /proc/$!/cwd >> %1$s); sleep 100 &"
                        + " echo /proc/$!/cwd >> %1$s; mkdir d; chmod 0 d; kill -SEGV $$";

        assertContains(
                "Notes: crashed",
                course.with("a", "").grade("--run", command.formatted(log)).out());

        List<String> traces = Files.readAllLines(log);
        assertTrue(traces.size() >= 6);
        assertEquals(
                List.of(),
                traces.stream().filter(path -> Files.exists(Path.of(path))).toList());
    }

    @Test
    void oneStudentIsShownASmallFileAndACommandThatWorksAsPrinted() throws IOException {
        Files.delete(course.moves().resolve("2.txt"));
        Run.write(course.moves().resolve("1.txt"), "9 2\n5 2 5 8\n2 4 7 4\n9 9 9 9\n");

        Run run = course.with("game.awk", NEVER_FLIPS).grade("--run", "awk -f game.awk {}");

        assertContains("""
                3 0
                2 1 2 3      # play 1, X: valid
                1 2 3 2      # play 2, O: valid
                On it: play 2 drew other cells
                """, run.out());
        String suggested = run.out()
                .lines()
                .filter(line -> line.contains(" explain "))
                .findFirst()
                .orElseThrow();
        Process shell = new ProcessBuilder("sh", "-c", suggested).start();
        assertContains(
                "Play 2: O 1 2 3 2 is valid: 2 marked, 1 flipped",
                new String(shell.getInputStream().readAllBytes(), UTF_8));
    }

    @Test
    void onATerminalAStudentSeesALineForEachFileAndThenOnlyTheSmallFile() throws IOException {
        Run.write(course.moves().resolve("1.txt"), "9 0\n5 2 5 8\n2 4 7 4\n");
        Run.write(course.moves().resolve("2.txt"), "4 0\n1 1 1 3\n");
        course.with("game.awk", NEVER_FLIPS + "{ print \"Score X: 7, O: 1\" }");
        Path report = folder.resolve("my report");

        Run run = Run.atTerminal(
                folder,
                "",
                "grade",
                course.moves(),
                course.handedIn(),
                "--run",
                "awk -f game.awk {}",
                "--report",
                report);

        assertTrue(
                run.out().startsWith("FAIL 1.txt: play 2 drew other cells\nPASS 2.txt\n\nThis move file, cut"),
                run.out());
        assertTrue(run.out().lines().count() <= 28, run.out());
        assertContains("After that board it printed:\n    Score X: 7", run.out());
        assertContains(" explain '" + report.resolve("small.txt") + "' 2\n", run.out());
        assertContains("wrong for 1.txt (and 1 more): the game ends X 6, O 6, a tie.\n1 passed, 1 failed\n", run.out());
        assertEquals("3 0\n2 1 2 3\n1 2 3 2\n", Files.readString(report.resolve("small.txt")));
        assertTrue(Files.readString(report.resolve("outputs/in/2.txt")).startsWith("X X X . \n"));
    }

    @Test
    void theSmallFileIsExplainedInWords() throws IOException {
        Files.delete(course.moves().resolve("2.txt"));
        Run.write(course.moves().resolve("1.txt"), "6 0\n1 1 1 4\n1 3 5 3\n");

        Run run = course.with("game.awk", NEVER_FLIPS.replace("if (!b[r, c]) ", ""))
                .grade("--run", "awk -f game.awk {}");

        assertContains("On this file, your program seems to let a line start or end on a marked cell.", run.out());
    }

    @Test
    void aBoardThatCountsFromZeroIsCalledShifted() throws IOException {
        Files.delete(course.moves().resolve("2.txt"));
        Run.write(course.moves().resolve("1.txt"), "4 0\n1 1 1 3\n");

        Run run = course.with("game.awk", NEVER_FLIPS.replace("b[r, c] ? b[r, c]", "b[r-1, c-1] ? b[r-1, c-1]"))
                .grade("--run", "awk -f game.awk {}");

        assertContains("The board is right, but shifted one row down and one column right", run.out());
    }

    @Test
    void aMessageOnStandardErrorDoesNotLandInARow() throws IOException {
        course.with("one", RIGHT_1);
        Files.delete(course.moves().resolve("2.txt"));

        assertEquals(
                0,
                course.grade("--run", "head -c 11 one; echo 'Invalid play' >&2; tail -c +12 one")
                        .exit());
    }

    @Test
    void aClassWhoseProgramsNeverStartGetsNoPointsAndNoUpload() throws IOException {
        course.with("ada_1_101_game.py", "").with("bo_2_102_game.py", "");
        Path report = folder.resolve("report");

        Run run = course.grade("--run", "pyhton3 game.py {}", "--report", report);

        assertContains("no student's program showed a board", run.err());
        assertContains("--run auto", run.err());
        assertContains("  ada: no board in any run: /bin/sh: ", run.out());
        assertEquals(
                List.of("", ""),
                Course.rowsOf(report.resolve("grades.csv")).stream()
                        .map(row -> row.get("points"))
                        .toList());
        assertFalse(Files.exists(report.resolve("canvas.csv")));
    }

    @Test
    void aRunThatHangsWithNoBoardFailsButLeavesThePointsBlank() throws IOException {
        Path report = folder.resolve("report");

        Run run = course.with("game", "").grade("--run", "sleep 100", "--timeout", "0.1", "--report", report);

        assertContains("FAIL 1.txt: no board found", run.out());
        assertEquals("", Course.rowsOf(report.resolve("grades.csv")).get(0).get("points"));
    }

    @Test
    void aCommandThatTheGraderTypedIsUsedAndKept() throws IOException {
        course.with("ada/game.sh", LOOKS_IT_UP)
                .with("ada/one", RIGHT_1)
                .with("ada/two", RIGHT_2)
                .with("bo/notes.txt", "");
        Path table = Run.write(
                folder.resolve("report/commands.csv"),
                "\uFEFFStudent;ID;Found;Run\r\nAda;;;\"true; sh game.sh {}\"\r\ngone;;;=x\r\n");

        Run run = course.grade("--class", "--run", "auto", "--report", table.getParent());

        assertContains("ada      2/2", run.out());
        assertEquals("""
                Student;ID;Found;Run
                Ada;;"ran true; sh game.sh {}";"true; sh game.sh {}"
                gone;;;=x
                bo;;"nothing was run; no board: no Python, Java, C, C++ or C# program was found";
                """, Files.readString(table));
    }

    @Test
    void aLikelySlipGetsALineOfAdvice() throws IOException {
        assertContains(
                "add --run auto",
                course.with("Main.java", "class Main {}").grade().err());
        course.with("1.txt", RIGHT_1);
        assertContains(
                "try grade", Run.of("check", course.moves(), course.handedIn()).err());
        assertFalse(course.grade().err().contains("--run"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"ban=cells", "ends=any", "ties=start", "against=tried", "angle=perpendicular"})
    void aLongGameShrinksToAFewPlaysWithinTheLimitOfRuns(String words) {
        Reading reading = Settings.read(Rules.of(1, 0), words).reading();
        Program program = new Program(reading, Program.Bug.NONE, 0);
        List<Shrinker.Moves> runs = new ArrayList<>();
        Predicate<Shrinker.Moves> goesWrong = moves -> {
            MadeUpStudent.Game game = new MadeUpStudent.Game("", moves.size(), moves.window(), moves.plays());
            return !game.distinct(program).equals(game.distinct(Program.RIGHT));
        };
        Random random = new Random(1);
        Shrinker.Moves moves;
        do {
            MadeUpStudent.Game game = MadeUpStudent.Game.random("", 12, random);
            moves = new Shrinker.Moves(12, game.window(), game.plays());
        } while (moves.plays().size() < 10 || !goesWrong.test(moves));

        Shrinker.Moves small = Shrinker.shrink(moves, 0, tried -> runs.add(tried) && goesWrong.test(tried));

        assertTrue(
                goesWrong.test(small)
                        && small.plays().size() <= (words.startsWith("against") ? 4 : 3)
                        && small.size() < 12,
                small::toString);
        assertTrue(runs.size() <= 100);
    }
}
