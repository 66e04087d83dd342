package lineardom.othello.computer;

/**
 * Bitboard calculations that the searches and evaluations share. Each {@code long} is a set of squares, where bit 0 is
 * a1 and bit 63 is h8. A position is three sets: the mover's discs ({@code own}), the opponent's, and the empty
 * squares. A square in none of them is unplayable. The margin is the mover's lead in discs at the end of the game.
 */
final class Bits {
    static final long CORNERS = 0x8100000000000081L;
    private static final long QUADRANT = 0x0F0F0F0FL;
    private static final long FILE_A = 0x0101010101010101L;
    private static final long FILE_H = FILE_A << 7;
    private static final long EDGE_FILES = FILE_A | FILE_H;
    private static final long EDGE_ROWS = 0xFF000000000000FFL;

    private Bits() {}

    /** Returns the given squares together with their neighbours. */
    static long around(long squares) {
        return squares | beside(squares);
    }

    /** Returns every square that is a neighbour of one of the given squares. */
    static long beside(long squares) {
        long sideways = (squares & ~FILE_H) << 1 | (squares & ~FILE_A) >>> 1;
        long row = squares | sideways;
        return sideways | row << 8 | row >>> 8;
    }

    static int countWithCornersTwice(long squares) {
        return Long.bitCount(squares) + Long.bitCount(squares & CORNERS);
    }

    /** Returns the squares that are also in {@code better}, or all the squares if none is. */
    static long prefer(long squares, long better) {
        return (squares & better) != 0 ? squares & better : squares;
    }

    /** Returns the mover's margin when neither side can move. Empty squares go to the winner. */
    static int finalMargin(long own, long opposing, long empty) {
        int lead = Long.bitCount(own) - Long.bitCount(opposing);
        return lead + Integer.signum(lead) * Long.bitCount(empty);
    }

    /** Returns the quadrants that have an odd number of empty squares, for parity move ordering. */
    static long oddQuadrants(long empty) {
        // XOR folds each quadrant onto its first square. The product copies that bit over the quadrant again.
        long odd = empty ^ empty >>> 16;
        odd ^= odd >>> 8;
        odd ^= odd >>> 2;
        odd ^= odd >>> 1;
        return (odd & 0x0000001100000011L) * QUADRANT;
    }

    /**
     * Returns an upper bound on the margin for a stability cutoff: the opponent keeps every stable disc. Counting them
     * is slow, so it is skipped when a cutoff is impossible or unlikely.
     */
    static int stabilityBound(long own, long opposing, long empty, int alpha) {
        int squares = Long.bitCount(own | opposing | empty);
        boolean isPossible = squares - 2 * Long.bitCount(opposing) <= alpha;
        boolean isLikely = alpha >= 2 * Long.bitCount(empty) - 6;
        return isPossible && isLikely ? squares - 2 * Long.bitCount(stable(opposing, own, empty)) : Integer.MAX_VALUE;
    }

    /**
     * Removes the best move and returns its square. Each element has a rank in its high bits and a square in its low
     * six. This is one step of a selection sort, which beats a full sort because a cutoff usually comes early.
     */
    static int takeBest(int[] ranked, int count) {
        int best = ranked[count - 1];
        for (int i = 0; i < count - 1; i++) {
            int other = ranked[i];
            ranked[i] = Math.min(best, other);
            best = Math.max(best, other);
        }
        return best & 63;
    }

    /**
     * Returns discs that can never be flipped. A disc is stable if each of the four lines through it is full, or has
     * the edge, an unplayable square or a stable disc of the same colour next to the disc.
     */
    static long stable(long discs, long others, long empty) {
        long safeAcross = EDGE_FILES | ~linesThrough(empty, 1, FILE_A, FILE_H);
        long safeDown = EDGE_ROWS | ~linesThrough(empty, 8, 0, 0);
        long safeFalling = EDGE_FILES | EDGE_ROWS | ~linesThrough(empty, 9, FILE_A, FILE_H);
        long safeRising = EDGE_FILES | EDGE_ROWS | ~linesThrough(empty, 7, FILE_H, FILE_A);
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

    /**
     * Returns every square on a line with one of the given squares, by a Kogge-Stone fill. {@code wrapUp} and
     * {@code wrapDown} are the files that a step up and a step down would wrap round to.
     */
    private static long linesThrough(long squares, int step, long wrapUp, long wrapDown) {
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
}
