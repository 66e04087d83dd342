package lineardom.othello.computer;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class WallsTest {
    @Test
    void aDiscBesideAWallOnAnEdgeIsWorthDiscsMoreThanOneFurtherAlong() {
        int gain = valueOf("""
                ..X*.O..
                ........
                """);

        assertTrue(gain > 3 * Weights.DISC, "gain " + gain);
    }

    @Test
    void aDiscThatGivesANewCornerAwayCountsAgainstItsOwner() {
        int gain = valueOf("""
                ..*.....
                ....X.O.
                """);

        assertTrue(gain < -Weights.DISC, "gain " + gain);
    }

    @Test
    void theWallsThatWereTrainedOnNeedNoCorrection() {
        assertEquals(0, valueOf("""
                ..X**.O.
                ........
                """));
    }

    /** The correction for X to move, where the rows not drawn are empty. */
    private static int valueOf(String topRows) {
        long own = where('X', topRows);
        long opposing = where('O', topRows);
        long walls = where('*', topRows);
        return new Walls(walls).corrected(0, own, opposing, ~(own | opposing | walls));
    }

    private static long where(char mark, String rows) {
        String squares = rows.replace("\n", "");
        return IntStream.range(0, squares.length())
                .filter(square -> squares.charAt(square) == mark)
                .mapToLong(square -> 1L << square)
                .sum();
    }
}
