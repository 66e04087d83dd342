package lineardom.othello.computer;

/**
 * The empty squares just above {@link LastSquares}, where it pays to find the legal moves but not to try each one out
 * in order to rank it. So the order comes from the shape of the empty squares alone.
 */
final class FewSquares {
    private static final int FEWEST = 4;

    private FewSquares() {}

    /** A bound on the margin, as {@link EndSearch} gives one. */
    static int test(long own, long opposing, long empty, int alpha) {
        if (Long.bitCount(empty) < FEWEST) {
            return LastSquares.test(own, opposing, empty, alpha);
        }
        long moves = Bits.moves(own, opposing, empty);
        if (moves == 0) {
            return Bits.moves(opposing, own, empty) == 0
                    ? Bits.finalMargin(own, opposing, empty)
                    : -test(opposing, own, empty, -alpha - 1);
        }
        // A move in a hole of one square leaves no reply there, and one beside an empty corner gives the corner away.
        long holes = empty & ~Bits.beside(empty);
        long odd = Bits.oddQuarters(empty);
        long safe = ~Bits.beside(empty & Bits.CORNERS);
        int best = -EndTable.UNBOUNDED;
        while (moves != 0 && best <= alpha) {
            long disc = Long.lowestOneBit(Bits.prefer(Bits.prefer(Bits.prefer(moves, holes), odd), safe));
            long flips = Bits.flips(Long.numberOfTrailingZeros(disc), own, opposing);
            moves ^= disc;
            best = Math.max(best, -test(opposing ^ flips, own ^ flips ^ disc, empty ^ disc, -alpha - 1));
        }
        return best;
    }
}
