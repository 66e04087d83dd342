package lineardom.othello.computer;

import java.util.stream.IntStream;
import lineardom.othello.bitboard.MoveGenerator;

/**
 * The static evaluation of the levels {@code medium} and {@code hard}. It estimates the mover's lead, in hundredths of
 * a disc, as a sum of fixed weights for mobility, corners, stable discs and risky squares. Nothing in it is trained.
 */
final class HardEvaluation {
    static final int DISC = 100;
    private static final long X_SQUARES = 0x0042000000004200L;
    private static final long C_SQUARES = 0x4281000000008142L;
    /** This is the score for each number of legal moves. Each further move is worth less than the one before. */
    private static final int[] MOBILITY = IntStream.rangeClosed(0, 64)
            .map(moves -> (int) (700 * Math.sqrt(moves + 1)))
            .toArray();

    private static final int CORNER = 700;
    private static final int CORNER_MOVE = 200;
    /** X-squares touch a corner diagonally and C-squares along an edge. Both tend to give an empty corner away. */
    private static final int X_SQUARE = -500;

    private static final int C_SQUARE = -150;
    /** Frontier discs, and the empty squares beside one's discs, give the opponent moves later on. */
    private static final int FRONTIER_DISC = -40;

    private static final int POTENTIAL_MOBILITY = -30;

    private HardEvaluation() {}

    static int of(long own, long opposing, long empty) {
        long besideEmpty = Bits.around(empty);
        long besideOpenCorner = Bits.around(empty & Bits.CORNERS);
        return scoreOfOneSide(own, opposing, empty, besideEmpty, besideOpenCorner)
                - scoreOfOneSide(opposing, own, empty, besideEmpty, besideOpenCorner);
    }

    private static int scoreOfOneSide(long own, long opposing, long empty, long besideEmpty, long besideOpenCorner) {
        long moves = MoveGenerator.moves(own, opposing, empty);
        // Stable discs grow from a corner, so without one they are not worth looking for.
        long stable = (own & Bits.CORNERS) == 0 ? 0 : Bits.stable(own, opposing, empty);
        return MOBILITY[Long.bitCount(moves)]
                + DISC * Long.bitCount(stable)
                + CORNER * Long.bitCount(own & Bits.CORNERS)
                + CORNER_MOVE * Long.bitCount(moves & Bits.CORNERS)
                + X_SQUARE * Long.bitCount(own & besideOpenCorner & X_SQUARES)
                + C_SQUARE * Long.bitCount(own & besideOpenCorner & C_SQUARES)
                + FRONTIER_DISC * Long.bitCount(own & besideEmpty)
                + POTENTIAL_MOBILITY * Long.bitCount(empty & Bits.around(own));
    }
}
