package lineardom.othello;

import static java.util.stream.Collectors.joining;
import static lineardom.Run.assertContains;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import lineardom.Run;
import org.junit.jupiter.api.Test;

class ToolsTest {
    /** Black wipes White out in nine moves. */
    private static final String SHORTEST = "e6f4e3f6g5d6e7f5c5";
    /** After these eight, Black has no move. */
    private static final String TO_A_PASS = "d3 c3 b3 b2 f5 a3 a1 c1";

    @Test
    void perftGivesEveryKnownCountUpToDepthNine() throws IOException {
        List<String> rows = Files.readAllLines(Path.of("src/test/resources/perft.tsv"));
        assertEquals(13, rows.size());
        for (String row : rows.subList(1, rows.size())) {
            String[] fields = row.split("\t");
            String[] counts = fields[2].split(" ");
            for (int depth = 1; depth <= Math.min(9, counts.length); depth++) {
                assertEquals(
                        counts[depth - 1] + "\n",
                        Run.of("othello", "perft", depth, "--start", fields[0], "--unplayable", fields[1])
                                .out());
            }
        }
    }

    @Test
    void replayScoresEachLineAndSuppliesThePasses() {
        assertEquals(
                "Black 13, White 0\nBlack 4, White 1 (unfinished)\n",
                Run.typing(SHORTEST + "\n\n# a comment\nF5 \r\n", "othello", "replay", "-")
                        .out());
        assertContains(
                "Move 9: White e3\n  a b c",
                Run.typing(TO_A_PASS + " e3", "othello", "replay", "--show", "all", "-")
                        .out());
    }

    @Test
    void replayNamesTheLineAndNumberOfABadMove() {
        Run.typing("f5\nf5d6a1", "othello", "replay", "-").assertRefused(":2: move 3: a1 is illegal");
        Run.typing("f5d", "othello", "replay", "-").assertRefused(":1: move 2: \"d\" is not a square");
        Run.typing(SHORTEST + "a1", "othello", "replay", "-").assertRefused("move 10: a1 is illegal: the game is over");
    }

    @Test
    void solveGivesEmptySquaresButNotUnplayableOnesToTheWinner() {
        String row = "XO--" + "*".repeat(60);
        String problems = row + " X; anything\n" + row + " O\n" + "XO*-" + "*".repeat(60) + " x";
        assertEquals(
                "c1 +4\npass -4\nnone +0\n",
                Run.typing(problems, "othello", "solve", "-").out());
    }

    @Test
    void badProblemsAndHoursOfWorkAreRefusedAtOnce() {
        Run.typing("XO- X", "othello", "solve", "-").assertRefused(":1: 64 squares expected, 3 found");
        Run.typing("X".repeat(64), "othello", "solve", "-").assertRefused(":1: the side to move");
        Run.typing("X".repeat(32) + "O" + "-".repeat(31) + " X", "othello", "solve", "-")
                .assertRefused("limit of 30");
        Run.of("othello", "perft", 15).assertRefused("limit of 14");
    }

    @Test
    void gtpAnswersWithIdsAndRefusesWhatItCannotDo() {
        assertEquals(
                List.of(
                        "=1 2",
                        "= true",
                        "? unknown command",
                        "?7 unacceptable size",
                        "? syntax error",
                        "? illegal move",
                        "? illegal move",
                        "? cannot undo",
                        "? cannot score",
                        "= "),
                gtp("""
                1 protocol_version # hello\r

                known_command\tundo
                dance
                7 boardsize 19
                play black
                play white d3
                play black pass
                undo
                final_score
                quit
                name"""));
    }

    @Test
    void gtpTakesAForcedPassWhetherSentAskedForOrImplied() {
        String[] moves = TO_A_PASS.split(" ");
        String opening = IntStream.range(0, 8)
                .mapToObj(i -> "play " + (i % 2 == 0 ? "b " : "WHITE ") + moves[i] + "\n")
                .collect(joining());
        List<String> answers = gtp(opening
                + "play white a8\nplay black pass\nundo\ngenmove black\nundo\nplay white E3\nundo\ngenmove white");
        assertEquals(List.of("? illegal move", "= ", "= ", "= pass", "= ", "= ", "= "), answers.subList(8, 15));
        assertTrue(answers.get(15).matches("= (e3|f6)"), answers.get(15));
    }

    @Test
    void gtpScoresAFinishedGame() {
        String game = IntStream.range(0, 9)
                .mapToObj(i -> "play " + "bw".charAt(i % 2) + " " + SHORTEST.substring(2 * i, 2 * i + 2) + "\n")
                .collect(joining());
        assertEquals(
                List.of("= B+64", "= pass"),
                gtp(game + "final_score\ngenmove white").subList(9, 11));
    }

    private static List<String> gtp(String commands) {
        return List.of(
                Run.typing(commands, "othello", "gtp", "--level", "easy").out().split("\n\n"));
    }
}
