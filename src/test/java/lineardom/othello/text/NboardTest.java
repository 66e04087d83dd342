package lineardom.othello.text;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertLinesMatch;

import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.List;
import lineardom.Run;
import lineardom.io.Output;
import lineardom.io.TextFiles;
import lineardom.othello.computer.Computer;
import lineardom.othello.computer.Expert;
import lineardom.othello.records.GameRecord;
import lineardom.othello.records.Snapshot;
import lineardom.othello.rules.Square;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

class NboardTest {
    private static final String START = "(;GM[Othello]PC[NBoard]PB[a]PW[b]RE[?]TI[15:00]TY[8]BO[8 " + "-".repeat(27)
            + "O*------*O" + "-".repeat(27) + " *]";

    /** After these, Black has no move, and White has e3 and f6. */
    private static final String TO_A_PASS = "B[D3]W[C3]B[B3]W[B2]B[F5]W[A3]B[A1]W[C1]";

    /** NBoard sends the game, the contempt, the depth and a ping before each request. */
    @Test
    void aSessionInTheWindowsOwnOrderGetsMovesHintsAndPongs() {
        String answers = answersTo("nboard 2\n"
                + asking("B[F5//1.2]", 1, "hint 2")
                + asking("B[F5//1.2]W[D6/0.50/3]", 2, "go")
                + asking(TO_A_PASS, 3, "go")
                + asking(TO_A_PASS, 4, "hint 1")
                + asking(TO_A_PASS + "B[PA]", 5, "go")
                + asking("", 6, "learn"));

        assertLinesMatch(
                List.of(
                        "pong 1",
                        "search (D6|F6)([A-H][1-8])* -?\\d+\\.\\d\\d 0 4",
                        "search (D6|F6|F4)([A-H][1-8])* -?\\d+\\.\\d\\d 0 4",
                        "pong 2",
                        "=== C[3-7]/-?\\d+\\.\\d\\d/\\d+\\.\\d\\d",
                        "pong 3",
                        "=== PA",
                        "pong 4",
                        "search PA(E3|F6).*",
                        "pong 5",
                        "=== (E3|F6)/.*",
                        "pong 6",
                        "learned"),
                answers.lines()
                        .filter(line -> !line.matches("status.*|set myname lineardom"))
                        .toList());
    }

    @Test
    void goDoesNotMakeTheMoveAndOtherLinesAreIgnored() {
        assertLinesMatch(
                List.of("set myname lineardom", "=== (D3|C4|F5|E6).*", "=== (D6|F6|F4).*"),
                answersTo("set depth 2\ndance\n\ngo\nmove F5/0.00/1\ngo\nquit\ngo\n")
                        .lines()
                        .toList());
    }

    @Test
    void aGameThatCannotBePlayedIsToldInTheStatusLineAndGetsNoMove() {
        assertEquals(
                "status move 1: a1 is illegal: it would turn no disc\nstatus the game could not be read\npong 1\n",
                answersTo("set game " + START + "B[A1];)\ngo\nping 1\n"));
    }

    @Test
    @Timeout(60)
    void aPingStopsASearchThatWouldNeverEndAndNothingFollowsThePong() {
        Engine endless = new Engine(
                GameRecord.from(Snapshot.STANDARD),
                (game, limits) -> new Computer.Choice(
                        new Expert(BitBoards.of(game.now()), new Expert.Budget(Long.MAX_VALUE / 4, 0), limits.stop())
                                .best()
                                .move()));

        assertLinesMatch(
                List.of("=== (D3|C4|F5|E6)", "pong 7"),
                served(endless, "go\nping 7\n").lines().toList());
    }

    /** Of 15 minutes Black has used 14:49.5, and the 10 seconds past the reserve are shared among 29 + 4 moves. */
    @Test
    void theGamesClockLimitsTheSearch() {
        List<Double> allowed = new ArrayList<>();
        Engine engine = new Engine(GameRecord.from(Snapshot.STANDARD), (game, limits) -> {
            allowed.add(limits.seconds());
            return new Computer.Choice(new Square(0));
        });

        served(
                engine,
                "set game " + START + "B[F5//14:49.5]W[D6//1];)\ngo\nset game " + START.replace("15:00", "0")
                        + ";)\ngo\n");

        assertEquals(List.of(10.0 / 33, Double.POSITIVE_INFINITY), allowed);
    }

    private static String asking(String moves, int ping, String request) {
        return "set game " + START + moves + ";)\nset contempt 0\nset depth 4\nping " + ping + "\n" + request + "\n";
    }

    private static String answersTo(String lines) {
        return Run.typing(lines, "othello", "nboard").out();
    }

    private static String served(Engine engine, String lines) {
        ByteArrayOutputStream answers = new ByteArrayOutputStream();
        new NboardEngine(engine, new Output(answers, "answers")).serve(TextFiles.of(lines, "nboard"));
        return answers.toString(UTF_8);
    }
}
