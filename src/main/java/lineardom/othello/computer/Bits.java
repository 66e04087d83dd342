package lineardom.othello.computer;

/**
 * Othello on 64-bit sets, where bit 0 is a1 and bit 63 is h8. A position is three sets: the mover's discs, the
 * opponent's, and the empty squares. An unplayable square is in none of them, so it needs no code of its own.
 */
final class Bits {
    static final long CORNERS = 0x8100000000000081L;
    private static final long QUARTER = 0x0F0F0F0FL;
    private static final long FILE_A = 0x0101010101010101L;
    private static final long FILE_H = FILE_A << 7;
    private static final long SIDES = FILE_A | FILE_H;
    private static final long ENDS = 0xFF000000000000FFL;
    /** For each square, its four rays toward h8 and then its four toward a1. */
    private static final long[] RAYS = rays();

    private Bits() {}

    static long moves(long own, long opposing, long empty) {
        // A run cannot pass through a side file, and leaving those out stops a shift wrapping round the board.
        long inner = opposing & ~SIDES;
        return empty
                & (pastRuns(own, inner, 1)
                        | pastRuns(own, inner, 7)
                        | pastRuns(own, opposing, 8)
                        | pastRuns(own, inner, 9));
    }

    /** The discs that a move on this empty square turns; none if it is illegal. */
    static long flips(int square, long own, long opposing) {
        int at = (square & 63) << 3;
        long runs = rising(RAYS[at], own, opposing)
                | rising(RAYS[at + 1], own, opposing)
                | rising(RAYS[at + 2], own, opposing)
                | rising(RAYS[at + 3], own, opposing)
                | falling(RAYS[at + 4], own, opposing)
                | falling(RAYS[at + 5], own, opposing)
                | falling(RAYS[at + 6], own, opposing)
                | falling(RAYS[at + 7], own, opposing);
        return runs & opposing;
    }

    /** The squares, and all that touch them. */
    static long around(long squares) {
        return squares | beside(squares);
    }

    /** Every square that touches one of these. */
    static long beside(long squares) {
        long sideways = (squares & ~FILE_H) << 1 | (squares & ~FILE_A) >>> 1;
        long row = squares | sideways;
        return sideways | row << 8 | row >>> 8;
    }

    static int withCornersTwice(long squares) {
        return Long.bitCount(squares) + Long.bitCount(squares & CORNERS);
    }

    /** Those of the squares that are among the better ones, or all of them if none is. */
    static long prefer(long squares, long better) {
        return (squares & better) != 0 ? squares & better : squares;
    }

    /** The mover's margin when neither side can move. Empty squares go to the winner. */
    static int finalMargin(long own, long opposing, long empty) {
        int lead = Long.bitCount(own) - Long.bitCount(opposing);
        return lead + Integer.signum(lead) * Long.bitCount(empty);
    }

    /** The quarters that have an odd number of empty squares. */
    static long oddQuarters(long empty) {
        // Folds each quarter onto its first square, and spreads that bit over the quarter again.
        long odd = empty ^ empty >>> 16;
        odd ^= odd >>> 8;
        odd ^= odd >>> 2;
        odd ^= odd >>> 1;
        return (odd & 0x0000001100000011L) * QUARTER;
    }

    /** The opponent keeps every stable disc. Counting them is worth it only if keeping all of its discs would do. */
    static int mostMargin(long own, long opposing, long empty, int alpha) {
        int squares = Long.bitCount(own | opposing | empty);
        boolean worthIt = squares - 2 * Long.bitCount(opposing) <= alpha && alpha >= 2 * Long.bitCount(empty) - 6;
        return worthIt ? squares - 2 * Long.bitCount(stable(opposing, own, empty)) : Integer.MAX_VALUE;
    }

    /** Takes the best of moves that have a rank in the high bits and a square in the low. It beats sorting them. */
    static int takeBest(int[] ranked, int count) {
        int best = ranked[count - 1];
        for (int i = 0; i < count - 1; i++) {
            int other = ranked[i];
            ranked[i] = Math.min(best, other);
            best = Math.max(best, other);
        }
        return best & 63;
    }

    /** Discs that can never be turned: on each of its four lines, one has no empty square, or a fixed neighbour. */
    static long stable(long discs, long others, long empty) {
        long safeAcross = SIDES | ~reach(empty, 1, FILE_A, FILE_H);
        long safeDown = ENDS | ~reach(empty, 8, 0, 0);
        long safeFalling = SIDES | ENDS | ~reach(empty, 9, FILE_A, FILE_H);
        long safeRising = SIDES | ENDS | ~reach(empty, 7, FILE_H, FILE_A);
        long unplayable = ~(discs | others | empty);
        long stable = 0;
        long before;
        do {
            before = stable;
            long fixed = stable | unplayable;
            stable = discs
                    & (safeAcross | fixed << 1 | fixed >>> 1)
                    & (safeDown | fixed << 8 | fixed >>> 8)
                    & (safeFalling | fixed << 9 | fixed >>> 9)
                    & (safeRising | fixed << 7 | fixed >>> 7);
        } while (stable != before);
        return stable;
    }

    /** The squares just past a run of the opponent's that starts beside one's own disc, either way along a line. */
    private static long pastRuns(long own, long opposing, int step) {
        long up = opposing & own << step;
        long down = opposing & own >>> step;
        up |= opposing & up << step;
        down |= opposing & down >>> step;
        long pairs = opposing & opposing << step;
        up |= pairs & up << 2 * step;
        down |= pairs >>> step & down >>> 2 * step;
        up |= pairs & up << 2 * step;
        down |= pairs >>> step & down >>> 2 * step;
        return up << step | down >>> step;
    }

    /** The ray's lowest square that is not the opponent's ends the run, which turns if that square is one's own. */
    private static long rising(long ray, long own, long opposing) {
        long end = Long.lowestOneBit(ray & ~opposing) & own;
        return squaresBelow(end) & ray;
    }

    /** None, if there is no square. */
    private static long squaresBelow(long square) {
        return square + (-square >> 63);
    }

    /** Includes the disc that ends the run. With no end the shift gives h8, which no falling ray reaches. */
    private static long falling(long ray, long own, long opposing) {
        long end = Long.MIN_VALUE >>> Long.numberOfLeadingZeros(ray & ~opposing) & own;
        return -end & ray;
    }

    /** Every square in line with one of these. The two files are where a step up, and a step down, would wrap to. */
    private static long reach(long squares, int step, long wrapUp, long wrapDown) {
        long up = squares;
        long down = squares;
        long openUp = ~wrapUp;
        long openDown = ~wrapDown;
        for (int shift = step; shift <= 4 * step; shift *= 2) {
            up |= openUp & up << shift;
            down |= openDown & down >>> shift;
            openUp &= openUp << shift;
            openDown &= openDown >>> shift;
        }
        return up | down;
    }

    private static long[] rays() {
        int[][] steps = {{0, 1}, {1, -1}, {1, 0}, {1, 1}, {0, -1}, {-1, 1}, {-1, 0}, {-1, -1}};
        long[] rays = new long[64 * steps.length];
        for (int ray = 0; ray < rays.length; ray++) {
            int[] step = steps[ray % 8];
            int row = ray / 64 + step[0];
            int column = ray / 8 % 8 + step[1];
            for (; row >= 0 && row < 8 && column >= 0 && column < 8; row += step[0], column += step[1]) {
                rays[ray] |= 1L << 8 * row + column;
            }
        }
        return rays;
    }
}
