package lineardom.domination;

import static lineardom.Run.assertContains;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Random;
import lineardom.Run;
import lineardom.domination.rules.Line;
import lineardom.domination.rules.Play;
import lineardom.domination.rules.Referee;
import lineardom.domination.text.MoveFile;
import lineardom.io.TextFiles;
import lineardom.review.MoveValue;
import lineardom.review.ReviewRow;
import lineardom.review.Scale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ReviewTest {
    @ParameterizedTest
    @ValueSource(
            strings = {"3 0", "3 1", "4 0", "4 1 ban=cells", "4 2 order=angle-last", "4 1 ban=same-end ties=typed"})
    void inASmallGameEachValueIsTheSolversForThatPosition(String header) {
        Random random = new Random(header.hashCode());
        for (int game = 0; game < 3; game++) {
            List<String> plays = randomGame(header, 99, false, random);

            List<String[]> rows = rowsOf(header, plays);

            for (int made = 0; made < plays.size(); made++) {
                int sign = made % 2 == 0 ? 1 : -1;
                assertEquals(sign * solved(header, plays.subList(0, made)), Integer.parseInt(rows.get(made)[5]));
                assertEquals(sign * solved(header, plays.subList(0, made + 1)), Integer.parseInt(rows.get(made)[3]));
                assertEquals("exact", rows.get(made)[7]);
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"4 1", "7 1", "24 2", "4 0 ends=any"})
    void eachPlaysValueIsThatOfTheNextRowsBestFromTheOtherSide(String header) {
        List<String[]> rows = rowsOf(header, randomGame(header, 6, true, new Random(1)));

        for (int row = 0; row < rows.size(); row++) {
            double played = Double.parseDouble(rows.get(row)[3]);
            double best = Double.parseDouble(rows.get(row)[5]);
            assertEquals(best - played, Double.parseDouble(rows.get(row)[6]), 1e-9);
            assertTrue(best >= played);
            assertEquals(
                    rows.get(row).length == 8, !rows.get(row)[3].contains("."), "an estimate never reads as exact");
            if (row + 1 < rows.size()) {
                assertEquals(-Double.parseDouble(rows.get(row + 1)[5]), played, 1e-9);
            }
        }
    }

    @Test
    void anInvalidPlayIsMarked() {
        assertContains(
                "2 1 3 4 (invalid)",
                Run.typing("4 2\n1 1 4 4\n2 3 3 2\n1 2 4 3\n2 1 3 4\n", "review", "-")
                        .out());
    }

    @Test
    void aSlipInAGameThatIsLongLostIsNoWorstMove() {
        Scale scale = new Scale("X", "O", "cells", 2);
        MoveValue best = new MoveValue("a", -20, true, "");

        assertFalse(new ReviewRow(scale, 1, "X", new MoveValue("b", -40, true, ""), best, 0).isAMistake());
        assertTrue(new ReviewRow(scale, 1, "X", new MoveValue("b", -1, true, ""), new MoveValue("a", 1, true, ""), 0)
                .isAMistake());
    }

    @Test
    void onePositionIsReviewedByItsBestFewPlays() {
        // Any line on a 2x2 board leaves two cells, whose line is parallel unless the first was a diagonal.
        String table = Run.typing("2 0\n1 1 2 2\n", "review", "-", "--move", 0).out();

        assertEquals(
                List.of("+2", "+2", "+2", "+2", "+0"),
                table.lines().skip(2).map(line -> line.split(" {2,}")[1]).toList());
    }

    private static List<String[]> rowsOf(String header, List<String> plays) {
        return Run.typing(header + "\n" + String.join("\n", plays), "review", "-")
                .out()
                .lines()
                .skip(1)
                .limit(plays.size())
                .map(line -> line.strip().split(" {2,}"))
                .toList();
    }

    private static int solved(String header, List<String> plays) {
        return Integer.parseInt(Run.typing(header + "\n" + String.join("\n", plays), "solve", "-")
                .out()
                .split("Value: ")[1]
                .strip());
    }

    private static List<String> randomGame(String header, int most, boolean mayBeInvalid, Random random) {
        Referee game = new Referee(MoveFile.read(TextFiles.of(header, "header")).rules());
        while (!game.isOver() && game.plays().size() < most) {
            int[] ends = random.ints(4, 1, game.rules().size() + 1).toArray();
            List<Line> valid = mayBeInvalid ? List.of(new Line(ends[0], ends[1], ends[2], ends[3])) : game.validLines();
            game.play(valid.isEmpty() || random.nextInt(6) == 0 ? Play.PASS : valid.get(random.nextInt(valid.size())));
        }
        return game.plays().stream().map(Play::toString).toList();
    }
}
