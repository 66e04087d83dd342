package lineardom.domination.grading;

import static java.nio.charset.StandardCharsets.UTF_16;
import static lineardom.Run.assertContains;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import lineardom.Run;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class GradeTest {
    private static final String GAME = "3 0\n1 1 3 3\n1 1 1 2\n1 3 3 1\n1 2 2 1\n";
    private static final String FIRST = "X..\n.X.\n..X\n\n";
    private static final String LAST = "X.X\n.X.\nX.X\n\n";

    @TempDir
    Path folder;

    private Path moves;

    @BeforeEach
    void writeTheMoveFile() throws IOException {
        moves = Run.write(folder.resolve("moves/p2-1.txt"), GAME);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "X..\n.X.\n..X\nX.X\n.X.\nX.X",
                "x - x\r\r\n- x -\r\r\nx - x\r\r\nException in thread \"main\"",
                "O\0O\n\0O\0\nO\0O",
                "[['X', ' ', 'X'], [' ', 'X', ' '], ['X', ' ', 'X']]",
                "Final board: [[X, , X], [, X, ], [X, , X]]",
                "Row 1: X . X\nRow 2: . X .\nRow 3: X . X Score 5",
                "Which file? X . X\n. X .\nX . X",
                "1. X _ X\n2. _ X _\n3. X _ X",
                "┌───┬───┬───┐\n│ X │   │ X │\n├───┼───┼───┤\n│   │ X │   │\n├───┼───┼───┤\n│ X │   │ X │",
                "Loading...X.X\n.X.\nX.X",
                "INFO - X - X\nINFO - - X -\nINFO - X - X",
                "\033[2J\033[1;1HX e X\033[2;1He X e\033[3;1HX e X",
                "\033]0;title\007←[31mX←[0m ? X\n? X ?\n[31mX[0m ? X",
                "â”‚Xâ”‚â€¢â”‚Xâ”‚\nâ”‚â€¢â”‚Xâ”‚â€¢â”‚\nâ”‚Xâ”‚â€¢â”‚Xâ”‚",
                "0 X 0 X\n1 0 X 0\n2 X 0 X",
                "[X] .  [X]\n .  X   .\n X  .   X",
                "Loading...\n---\nX-X\n-X-\nX-X\n---\n--- X wins ---",
                " X |   | X\n---+---+---\n   | X |\n---+---+---\n X |   | X"
            })
    void rightBoardsPassHoweverTheyArePrinted(String output) {
        Run run = Run.typing(output, "grade", moves, "-");

        assertEquals(0, run.exit(), run.out());
        assertEquals(0, Run.piping(output.getBytes(UTF_16), "grade", moves, "-").exit());
    }

    @Test
    void aFailureShowsThePlayBothBoardsAndTheInterpretationThatAgrees() {
        assertEquals(
                """
                FAIL p2-1.txt: play 2 accepted an invalid play
                  Play 2: O 1 1 1 2 is invalid: (1,1) is not empty
                    right      printed (line 5)
                    1 2 3      1 2 3
                  1 X . .    1 O O .
                  2 . X .    2 . X .
                  3 . . X    3 . . X
                  Differs at (1,1) (1,2)
                  The whole output agrees with --ends any
                That interpretation of the rules reproduces the one output.
                In words, your program seems to let a line start or end on a marked cell.
                """,
                Run.typing(FIRST + "OO.\n.X.\n..X\n\nOOX\n.X.\nX.X\nX 4, O 2", "grade", moves, "-")
                        .out()
                        .replaceFirst("(?s)\\d+ other interpretations fit.*", ""));
    }

    @Test
    void afterACrashTheFeedbackDoesNotClaimToHaveTriedOtherInterpretations() {
        String crash = "Exception in thread \"main\" java.lang.NullPointerException\n\tat Main.main(Main.java:7)\n";
        String feedback = Run.typing(FIRST + crash, "grade", moves, "-").out();

        assertContains("FAIL p2-1.txt", feedback);
        assertFalse(feedback.contains("interpretation"), feedback);
    }

    @Test
    void aProgramThatOnlyFailsToFlipIsToldSo() throws IOException {
        Run.write(moves, "3 0\n1 1 3 3\n1 3 3 1\n");

        assertContains(
                "only failed to flip",
                Run.typing(FIRST + "X.O\n.X.\nO.X", "grade", moves, "-").out());
    }

    @Test
    void aBadOutputIsItsOwnRowsFailureAndTheClassGoesOn() throws IOException {
        Run.write(folder.resolve("class/=1+1/out/Game 1 Output"), FIRST + LAST + "5 to 0");
        Run.write(folder.resolve("class/Bo, Jr/p2-1out.txt"), "");
        Run.write(folder.resolve("class/binary/p2-1.out"), "\177ELF\0\1\2");
        Run.write(folder.resolve("class/cut/p2-1_output.txt"), FIRST + "X.X\n.X");
        Run.write(folder.resolve("class/none/p2-1.txt"), GAME);
        Run.write(folder.resolve("class/none/Game1.java"), "class Game1 {}");
        Run.write(folder.resolve("class/two/p2-1.txt"), LAST);
        Run.write(folder.resolve("class/two/old/p2-1.txt"), FIRST);
        Run.write(folder.resolve("class/zoë/notes-1.txt"), "It works.");
        Run.write(folder.resolve("class/zoë/p2-1.txt"), LAST);
        Path csv = folder.resolve("grades.csv");

        Run run = Run.of("grade", moves.getParent(), folder.resolve("class"), "--csv", csv);

        assertEquals("""
                \uFEFFstudent,file,verdict,play,cause,score,agrees_with,output,notes
                '=1+1,p2-1.txt,PASS,,,found,,out/Game 1 Output,
                "Bo, Jr",p2-1.txt,FAIL,,no board found,not found,,p2-1out.txt,
                binary,p2-1.txt,UNREAD,,,not found,,p2-1.out,
                cut,p2-1.txt,UNREAD,,,not found,,p2-1_output.txt,
                none,p2-1.txt,MISSING,,,not found,,,
                two,p2-1.txt,AMBIGUOUS,,,not found,,"old/p2-1.txt; p2-1.txt",
                zoë,p2-1.txt,PASS,,,not found,,p2-1.txt,final board only
                """, Files.readString(csv));
        assertEquals(1, run.exit());
        assertContains("7 students: 2 passed, 5 failed", run.out());
        assertContains(
                "old/p2-1.txt and p2-1.txt disagree",
                Run.of("grade", moves, folder.resolve("class/two")).out().replace('\\', '/'));
    }

    @Test
    void aClassThatFollowsAnotherReadingIsSaidTo() throws IOException {
        for (String student : List.of("a", "b")) {
            Run.write(folder.resolve("class/" + student + "/1.txt"), "OOX\n.X.\nX.X");
        }

        assertContains(
                "(2 of 2) agree with --ends any",
                Run.of("grade", moves, folder.resolve("class")).out());
        assertEquals(
                0,
                Run.of("grade", moves, folder.resolve("class"), "--ends", "any").exit());
    }

    @Test
    void aLargeGameIsJudgedButNotSearched() throws IOException {
        Run.write(moves, "101 0\n1 1 1 2\n");

        Run run = Run.typing((".".repeat(101) + "\n").repeat(101), "grade", moves, "-");

        assertContains("final board differs", run.out());
        assertContains("skipped p2-1.txt, which is above N=100", run.out());
    }

    @Test
    void nothingButAGradebookIsReplacedAndNothingInOutputIsWritten() throws IOException {
        Path output = Run.write(folder.resolve("ada/1.txt"), LAST);

        Run.of("grade", moves, output, "--csv", moves).assertRefused("not a gradebook");
        Run.of("grade", moves, output.getParent(), "--csv", folder.resolve("ada/g.csv"))
                .assertRefused("nothing is written in OUTPUT");
        assertEquals(GAME, Files.readString(moves));
    }

    @Test
    void generateOverwritesNothing() throws IOException {
        Run.write(folder.resolve("test-2.txt"), "mine");

        Run.of("generate", folder).assertRefused("test-2.txt: already exists");
        assertFalse(Files.exists(folder.resolve("test-1.txt")));
    }

    @Test
    void explainShowsEveryTestThatFailsAndEachStepOfALine() {
        String invalid = Run.typing("5 1\n1 1 2 3\n2 3 3 5", "explain", "-", 2).out();
        String valid = Run.typing("5 0\n2 1 4 5", "explain", "-", 1).out();

        assertContains("Test 3 FAILS: parallel to play 1\n", invalid);
        assertContains("play 1 (1 1 2 3): 1 x 2 - 2 x 1 = 0\n", invalid);
        assertContains("Test 4 FAILS: (2,3) is not empty", invalid);
        assertContains("Test 5 FAILS: row 2 was used in play 1; column 3 was used in play 1", invalid);
        assertContains(
                "step 1: row 2 1/2, column 2, a half, goes to row 3 (toward the far end) -> (3,2) marked", valid);
        assertContains(
                "Test 3 FAILS", Run.typing("5 0\n1 1 2 3\n2 1 3 3\nexplain\n").err());
        Run.of("explain", "testdata/1.txt", 11).assertRefused("the game was over after play 8");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1 | The game goes on: the play was valid, and 22 cells are empty
            2 | The game goes on: it ends on two parallel plays in a row, and this play was rejected for another reason
            3 | The game goes on: it ends on two parallel plays in a row, and this play is only the first
            4 | Game over: two parallel plays in a row
            """)
    void explainEndsBySayingWhetherTheGameGoesOn(int play, String ending) {
        String working = Run.typing("5 0\n1 1 1 3\n1 1 4 4\n2 1 2 3\n3 1 3 3", "explain", "-", play)
                .out();

        assertTrue(working.endsWith("\n" + ending + "\n"), working);
    }

    @Test
    void underAngleLastExplainShowsTheAngleTestLast() {
        String working = Run.of("explain", "testdata/order-angle-last.txt", 3).out();

        assertEquals(
                List.of("Test 5 FAILS: row 3 was used in play 2", "Test 3 FAILS: parallel to play 1"),
                working.lines().filter(line -> line.contains("FAILS")).toList());
        assertContains("this play was rejected for another reason", working);
    }

    @Test
    void generateNamesEachFileAndTheNextCommandAndWithWhyWhatEachTests(@TempDir Path tests) {
        List<String> lines = Run.of("generate", tests, "--seed", 1, "--ban", "cells")
                .out()
                .lines()
                .toList();

        assertEquals(tests.toFile().list().length + 2, lines.size());
        assertTrue(lines.get(lines.size() - 1).endsWith(" grade " + tests + " . --run auto --ban cells"));
        assertContains(
                "the final board changes under: angle=perpendicular end-on=never order=angle-last\n",
                Run.of("generate", tests.resolve("more"), "--seed", 1, "--why").out());
    }

    @Test
    void theSampleClassHasOneStudentOfEachKind() {
        assertContains(
                "4 students: 1 passed, 3 failed",
                Run.of("grade", "testdata/course/moves", "testdata/course/class")
                        .out());
    }
}
