package lineardom.othello.computer;

import lineardom.othello.bitboard.MoveGenerator;

/**
 * Continues {@link EndgameSearch} when four to seven squares are empty, and hands over to {@link LastSquares}. It tests
 * whether the margin (the mover's final lead in discs) is above alpha. Playing each move in order to rank it would cost
 * too much here, so moves are ordered only by how the empty squares lie.
 */
final class ShallowEndgame {
    private static final int MIN_EMPTIES = 4;

    private ShallowEndgame() {}

    /** Returns a lower bound on the margin if the margin is above alpha, and an upper bound if not. */
    static int search(long own, long opposing, long empty, int alpha) {
        if (Long.bitCount(empty) < MIN_EMPTIES) {
            return LastSquares.search(own, opposing, empty, alpha);
        }
        long moves = MoveGenerator.moves(own, opposing, empty);
        if (moves == 0) {
            return MoveGenerator.moves(opposing, own, empty) == 0
                    ? Bits.finalMargin(own, opposing, empty)
                    : -search(opposing, own, empty, -alpha - 1);
        }
        // An isolated empty square allows no reply nearby. A move beside an empty corner gives the corner away.
        long isolated = empty & ~Bits.beside(empty);
        long odd = Bits.oddQuadrants(empty);
        long safe = ~Bits.beside(empty & Bits.CORNERS);
        int best = -EndgameTable.UNBOUNDED;
        while (moves != 0 && best <= alpha) {
            long disc = Long.lowestOneBit(Bits.prefer(Bits.prefer(Bits.prefer(moves, isolated), odd), safe));
            long flips = MoveGenerator.flips(Long.numberOfTrailingZeros(disc), own, opposing);
            moves ^= disc;
            best = Math.max(best, -search(opposing ^ flips, own ^ flips ^ disc, empty ^ disc, -alpha - 1));
        }
        return best;
    }
}
