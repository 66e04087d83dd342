package lineardom.othello.computer;

import lineardom.othello.bitboard.MoveGenerator;

/**
 * The null-window endgame search for four to seven empty squares, between {@link EndgameSearch} and
 * {@link LastSquares}. Here it pays to generate the legal moves, but not to play each one in order to rank it. So moves
 * are ordered only by how the empty squares lie.
 */
final class ShallowEndgame {
    private static final int FEWEST = 4;

    private ShallowEndgame() {}

    /** Returns a lower bound on the margin if the margin is above alpha, and an upper bound if not. */
    static int test(long own, long opposing, long empty, int alpha) {
        if (Long.bitCount(empty) < FEWEST) {
            return LastSquares.test(own, opposing, empty, alpha);
        }
        long moves = MoveGenerator.moves(own, opposing, empty);
        if (moves == 0) {
            return MoveGenerator.moves(opposing, own, empty) == 0
                    ? Bits.finalMargin(own, opposing, empty)
                    : -test(opposing, own, empty, -alpha - 1);
        }
        // An isolated empty square allows no reply nearby. A move beside an empty corner gives the corner away.
        long holes = empty & ~Bits.beside(empty);
        long odd = Bits.oddQuadrants(empty);
        long safe = ~Bits.beside(empty & Bits.CORNERS);
        int best = -EndgameTable.UNBOUNDED;
        while (moves != 0 && best <= alpha) {
            long disc = Long.lowestOneBit(Bits.prefer(Bits.prefer(Bits.prefer(moves, holes), odd), safe));
            long flips = MoveGenerator.flips(Long.numberOfTrailingZeros(disc), own, opposing);
            moves ^= disc;
            best = Math.max(best, -test(opposing ^ flips, own ^ flips ^ disc, empty ^ disc, -alpha - 1));
        }
        return best;
    }
}
