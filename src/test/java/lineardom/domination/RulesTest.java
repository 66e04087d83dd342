package lineardom.domination;

import static lineardom.Run.assertContains;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import lineardom.Run;
import lineardom.domination.rules.Board;
import lineardom.domination.rules.Cell;
import lineardom.domination.rules.Line;
import lineardom.domination.rules.Outcome;
import lineardom.domination.rules.Play;
import lineardom.domination.rules.Player;
import lineardom.domination.rules.Referee;
import lineardom.domination.rules.Rules;
import lineardom.domination.rules.Turn;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RulesTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            5 0 / 0 3 9 9                           | (0,3) is off the board
            5 0 / 1 1 -2147483648 2147483647        | (-2147483648,2147483647) is off the board
            5 0 / 9 9 9 9                           | (9,9) is off the board
            5 0 / 1 1 1 3 / 1 1 1 1                 | both ends are the same cell
            5 0 / 1 1 2 3 / 5 5 3 1                 | parallel to play 1
            5 0 / 1 1 2 2 / 2 2 4 4                 | parallel to play 1
            5 0 / 1 1 1 3 / 4 4 1 2                 | (1,2) is not empty
            5 1 / 1 1 1 3 / 1 5 1 2                 | parallel to play 1
            5 1 / 1 1 2 3 / 1 5 2 3                 | (2,3) is not empty
            5 1 / 1 1 2 3 / 4 3 1 5                 | column 3 was used in play 1
            5 2 / 1 1 2 3 / 2 9 9 9 / 2 5 4 4       | row 2 was used in play 2
            5 2147483647 / 1 1 2 3 / pass / 4 4 2 5 | row 2 was used in play 1
            5 1 ban=cells / 2 1 9 9 / 3 3 2 1       | (2,1) was used in play 1
            5 0 angle=perpendicular / 1 1 2 3 / 3 1 4 3 / 3 5 5 4 | perpendicular to play 1
            5 1 ban=same-end / 2 1 9 9 / 2 1 3 3    | (2,1) was used in play 1
            5 0 against=tried / 0 0 9 9 / 1 1 3 3   | parallel to play 1
            5 0 against=tried / -2147483648 -2147483648 2147483647 2147483647 / 1 1 3 3 | parallel to play 1
            5 2 window=last-k against=tried end-on=never / 1 1 1 2 / 2 3 2 4 / 3 1 3 2 / 4 3 4 4 | parallel to play 2
            5 2 midpoint=barred ban=cells / 0 3 5 3 / 5 0 0 6 / 2 2 3 4 | same midpoint as play 2
            """)
    void theFirstTestToFailGivesTheReason(String game, String reason) {
        assertContains(" is invalid: " + reason, lastPlayOf(game));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "5 0 / 1 1 9 9 / 1 1 5 5",
                "5 0 / 1 1 1 2 / 1 1 2 2 / 3 3 4 4",
                "5 1 / 1 1 2 3 / pass / 1 5 2 4",
                "5 1 ban=cells / 1 1 2 3 / 1 3 2 1",
                "5 0 angle=perpendicular / 1 1 1 5 / 2 1 2 5",
                "5 1 ban=same-end / 2 1 9 9 / 3 3 2 1",
                "5 0 ends=any / 1 1 1 3 / 1 1 3 3",
                "5 0 against=tried / 2 2 2 2 / 1 1 3 3",
                "5 1 window=last-k / 1 1 1 2 / pass / 2 1 2 2",
                "5 1 midpoint=barred / 1 1 4 4 / pass / 1 4 4 1",
                "2000 0 / 1 1 2000 1999 / 2 5 2000 2000"
            })
    void rejectedLinesLapsedBarsAndNearMissesForbidNothing(String game) {
        assertContains(" is valid: ", lastPlayOf(game));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            2 0 / 1 1 2 2 / 1 2 2 1 / pass               | the board is full
            5 0 / 1 1 1 2 / 2 1 2 2 / 3 1 3 2            | two parallel plays in a row
            5 0 / 1 1 1 2 / 2 1 2 2 / pass / 3 1 3 2     | no more plays
            5 0 / 0 0 0 0 / 0 0 0 0                      | no more plays
            5 0 end-on=invalid / 0 0 0 0 / 1 1 1 1       | two invalid plays in a row
            5 1 / pass / pass / 0 0 0 0 / pass           | no more plays
            5 1 / pass / pass / pass                     | 3 passes in a row
            5 0 end-on=each-invalid / 0 0 0 0 / pass / 1 1 2 2 / 1 1 1 1 | invalid plays by both players
            5 0 end-on=each-angle / 1 1 1 2 / 2 1 2 2 / pass / 2 1 2 2   | no more plays
            2 0 end-on=never / 1 1 2 2 / 1 2 2 1 / 1 1 2 2 / 1 1 2 2     | no more plays
            """)
    void aGameEndsAsTheRulesSay(String game, String ending) {
        assertContains("Game over: " + ending + "\n", transcriptOf(game));
    }

    @Test
    void twelvePassesEndAGameHoweverLargeKIs() {
        Run run = Run.typing("5 2147483647\n" + "pass\n".repeat(14), "--show", "score", "-");
        assertEquals("Game over: 12 passes in a row\nFinal score: X 0, O 0\nWinner: none (tie)\n", run.out());
        assertContains("2 plays left over", run.err());
    }

    @Test
    void anOptionWinsOverTheFileAndTheTitleListsWhatIsNotTheDefault() {
        Run run = Run.typing(
                "2 3 ties=start ban=cells\n2 1 1 2",
                "--ban",
                "rows-and-columns",
                "--angle",
                "Perpendicular",
                "--show",
                "final",
                "-");
        assertEquals("""
                Linear Domination: 2x2 board, K=3, angle=perpendicular, ties=start

                  1 2
                1 . X
                2 X .

                Game over: no more plays
                Final score: X 2, O 0
                Winner: X
                """, run.out());
    }

    @Test
    void inRandomPlayTheScoreIsACountOfTheBoardAndAnInvalidPlayChangesNoCell() {
        Random random = new Random(2);
        for (int round = 0; round < 800; round++) {
            int size = 1 + random.nextInt(9);
            Referee game = new Referee(Readings.numbered(round, size, random.nextInt(4)));
            while (!game.isOver() && game.plays().size() < 80) {
                Board before = game.board().copy();
                int[] ends = random.ints(4, 0, size + 2).toArray();
                Turn turn =
                        game.play(random.nextInt(9) == 0 ? Play.PASS : new Line(ends[0], ends[1], ends[2], ends[3]));
                for (Player player : Player.values()) {
                    assertEquals(
                            cellsOf(player, game.board()).size(), game.scorer().of(player));
                    if (!(turn.outcome() instanceof Outcome.Drawn)) {
                        assertEquals(cellsOf(player, before), cellsOf(player, game.board()));
                    }
                }
            }
        }
    }

    @Test
    void aCopyOfAGameGoesOnExactlyAsTheGameDoesAndApartFromIt() {
        Random random = new Random(9);
        for (int round = 0; round < 300; round++) {
            Rules rules = Readings.numbered(round, 5, random.nextInt(4));
            Referee game = Referee.after(rules, Games.randomOpening(rules, 5, random));
            Referee copy = game.copy();
            List<Play> rest = Games.randomOpening(rules, 6, random);

            assertEquals(
                    rest.stream().map(copy::play).toList(),
                    rest.stream().map(game::play).toList());
            assertEquals(game.ending(), copy.ending());
            assertEquals(game.scorer().of(Player.X), copy.scorer().of(Player.X));
        }
    }

    @Test
    void showPlaysPrintsALineAPlay() {
        assertEquals(
                """
                Linear Domination: 3x3 board, K=0

                Play 1: X 1 1 3 3 is valid: 3 marked, 0 flipped
                Play 2: O passes

                Game over: no more plays
                Final score: X 3, O 0
                Winner: X
                """, Run.typing("3 0\n1 1 3 3\npass", "--show", "plays", "-").out());
    }

    @Test
    void whatCouldNeverEndRefusesEndsAnyByName() {
        Run.typing("3 0 ends=any", "solve", "-").assertRefused("ends=any");
        Run.of("-n", 3, "--x", "easy", "--o", "easy", "--ends", "any").assertRefused("ends=any");
    }

    private static List<Cell> cellsOf(Player player, Board board) {
        return IntStream.range(0, board.size() * board.size())
                .mapToObj(board::cellAt)
                .filter(cell -> board.belongsTo(player, cell))
                .toList();
    }

    private static String lastPlayOf(String game) {
        return transcriptOf(game)
                .lines()
                .filter(line -> line.startsWith("Play "))
                .reduce("", (earlier, later) -> later);
    }

    private static String transcriptOf(String game) {
        return Run.typing(game.replace('/', '\n'), "-").out();
    }
}
