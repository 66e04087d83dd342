package lineardom.domination.computer;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.HashSet;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import lineardom.Run;
import lineardom.domination.Games;
import lineardom.domination.Readings;
import lineardom.domination.rules.Play;
import lineardom.domination.rules.Referee;
import lineardom.domination.rules.Rules;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class SolverTest {
    static IntStream readings() {
        return IntStream.range(0, 32);
    }

    @ParameterizedTest
    @MethodSource("readings")
    void theFastGameHasTheRefereesLinesAndScoreAtEveryTurn(int reading) {
        Random random = new Random(reading);
        for (int size : new int[] {2, 3, 4, 5, 6, 9}) {
            Rules rules = Readings.numbered(
                    reading, size, List.of(0, 1, 2, 3, Integer.MAX_VALUE).get(random.nextInt(5)));
            List<Play> plays = Games.randomOpening(rules, random.nextInt(4), random);
            Situation start = Games.after(rules, plays).orElseThrow();
            FastGame fast = new FastGame(start, LineTable.liveLines(start), FastGame.Breadth.FULL);
            for (Optional<Situation> now = Optional.of(start);
                    now.isPresent() && plays.size() < 16;
                    now = Games.after(rules, plays)) {
                Set<Play> expected = new HashSet<>(Referee.after(rules, plays).validLines());
                expected.add(Play.PASS);
                int[] moves = fast.moves(1);
                assertEquals(
                        expected, Arrays.stream(moves).mapToObj(fast::playOf).collect(Collectors.toSet()));
                fast.make(moves[0]);
                fast.unmake();
                int move = moves[random.nextInt(moves.length)];
                fast.make(move);
                plays = Games.with(plays, fast.playOf(move));
                assertEquals(Games.lead(rules, plays), plays.size() % 2 == 0 ? fast.lead() : -fast.lead());
            }
            assertTrue(fast.isOver() || plays.size() == 16);
        }
    }

    @ParameterizedTest
    @MethodSource("readings")
    void theSolverAgreesWithPlainMinimaxAndItsPlayKeepsTheValue(int reading) {
        Random random = new Random(reading);
        for (int solved = 0; solved < 6; ) {
            Rules rules = Readings.numbered(reading, 3 + random.nextInt(2), random.nextInt(4))
                    .with(Rules.Ends.EMPTY);
            List<Play> plays = Games.randomOpening(rules, 2 + random.nextInt(12), random);
            Situation situation = Games.after(rules, plays).orElseThrow();
            if (LineTable.liveLines(situation).size() <= (rules.window() < 2 ? 8 : 5)) {
                Solver.Solution solution =
                        Solver.solve(situation, Long.MAX_VALUE, positions -> {}).orElseThrow();
                assertEquals(minimax(rules, plays), solution.value(), plays::toString);
                assertEquals(solution.value(), minimax(rules, Games.with(plays, solution.best())));
                solved++;
            }
        }
    }

    /** Worked out by a plain alpha-beta written from the rules, which shares no code with the project. */
    @ParameterizedTest
    @CsvSource({"2, +2 +4 +2 +4", "3, +1 +9 +3 +9", "4, +3 +15 +4 +15"})
    void theEmptyBoardHasItsKnownValueForEachK(int size, String values) {
        for (int window = 0; window <= 3; window++) {
            Run.assertContains(
                    "\nValue: " + values.split(" ")[window] + "\n",
                    Run.typing(size + " " + window, "solve", "-").out());
        }
    }

    @ParameterizedTest
    @CsvSource({"2, 0, 2", "2, 1, 4", "2, 2, 2", "2, 3, 4"})
    void theRefereeAloneGivesTheSameValues(int size, int window, int value) {
        assertEquals(value, minimax(Rules.of(size, window), List.of()));
    }

    @Test
    void aForcedPassAndAFinishedGameAreSaidSo() {
        assertEquals(
                "Best play: O pass\nValue: +4\n",
                Run.typing("2 1\n1 1 2 2", "solve", "-").out());
        assertEquals(
                "Best play: none\nValue: -3\n",
                Run.of("solve", "testdata/1.txt").out());
        assertEquals(
                "Best play: X pass\nValue: +0\n",
                Run.typing("1 0", "solve", "-").out());
    }

    @Test
    void aBoardOverEightByEightIsRefused() {
        Run.typing("9 0", "solve", "-").assertRefused("boards up to 8x8");
    }

    private static int minimax(Rules rules, List<Play> plays) {
        Optional<Situation> situation = Games.after(rules, plays);
        if (situation.isEmpty()) {
            return Games.lead(rules, plays);
        }
        IntSummaryStatistics values = Stream.concat(
                        Referee.after(rules, plays).validLines().stream(), Stream.of(Play.PASS))
                .mapToInt(play -> minimax(rules, Games.with(plays, play)))
                .summaryStatistics();
        return plays.size() % 2 == 0 ? values.getMax() : values.getMin();
    }
}
