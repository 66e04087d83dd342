package lineardom.othello.computer;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import lineardom.othello.rules.Boards;
import lineardom.othello.rules.Piece;
import org.junit.jupiter.api.Test;

class BeginnerPlayerTest {
    @Test
    void theThreeLowestStrengthsUsuallyTakeAnOpenCorner() {
        Random random = new Random(1);
        List<BitBoard> boards = Stream.generate(() -> Positions.after(25, 0, random))
                .filter(board -> (board.moves() & Bits.CORNERS) != 0)
                .limit(100)
                .toList();
        for (Strength strength : List.of(new Strength(1), new Strength(2), new Strength(3))) {
            long taken = boards.stream()
                    .filter(board -> strength.choose(board, random, () -> false)
                            .toString()
                            .matches("[ah][18]"))
                    .count();
            assertTrue(taken > 75, strength + " took " + taken);
        }
    }

    @Test
    void theLowestStrengthMostlyTurnsFiveDiscsRatherThanOne() {
        assertTrue(timesInAHundred("""
                . . . . . . . .
                . . . . . . . .
                . . . . . . . .
                B W W W W W . .
                . . . . . . . .
                . . . . . . . .
                . . . B W . . .
                """, "g4") > 65);
    }

    @Test
    void theLowestStrengthMostlyAvoidsTheSquareDiagonallyNextToAnEmptyCorner() {
        assertTrue(timesInAHundred("""
                . . . . . . . .
                . . W B W . . .
                """, "b2") < 30);
    }

    /** How often strength 1, as Black, chooses the move. The rows below the picture are empty. */
    private static long timesInAHundred(String picture, String move) {
        String wholeBoard =
                picture + ". . . . . . . .\n".repeat(8 - (int) picture.lines().count());
        BitBoard board = BitBoard.of(Boards.drawn(Piece.BLACK, wholeBoard));
        Random random = new Random(1);
        return IntStream.range(0, 100)
                .mapToObj(round -> new Strength(1).choose(board, random, () -> false))
                .filter(chosen -> chosen.toString().equals(move))
                .count();
    }
}
