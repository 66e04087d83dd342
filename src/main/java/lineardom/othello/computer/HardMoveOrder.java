package lineardom.othello.computer;

import lineardom.othello.bitboard.MoveGenerator;

/**
 * The move ordering of {@link HardEndgame}. It is fastest-first, preferring moves that leave few replies, and far from
 * the end it adds a shallow search.
 */
final class HardMoveOrder {
    private static final int ESTIMATES_FROM = 12;
    /** From this many empty squares the estimate looks one ply ahead, and one more for every two more squares. */
    private static final int LOOKS_AHEAD_FROM = 17;

    private static final int DEEPEST_LOOK = 6;
    // These weights are in the units of HardEvaluation.
    private static final int REPLY = 250;
    private static final int POTENTIAL_MOBILITY = 30;
    private static final int CORNER = 150;
    private static final int PARITY = 30;

    private HardMoveOrder() {}

    /** Ranks a move by the position that it leaves, given from the side of the one who replies. */
    static int rank(long replier, long mover, long empty, long disc, long oddQuadrants) {
        long replies = MoveGenerator.moves(replier, mover, empty);
        int rank = -REPLY * (Long.bitCount(replies) + Long.bitCount(replies & Bits.CORNERS));
        int empties = Long.bitCount(empty);
        if (empties >= ESTIMATES_FROM) {
            int depth = Math.min(DEEPEST_LOOK, Math.max(0, (empties - LOOKS_AHEAD_FROM + 2) / 2));
            return rank - estimate(replier, mover, empty, depth, -Short.MAX_VALUE, Short.MAX_VALUE);
        }
        return rank
                - POTENTIAL_MOBILITY * Long.bitCount(Bits.around(mover) & empty)
                + CORNER * Long.bitCount(disc & Bits.CORNERS)
                + PARITY * Long.bitCount(disc & oddQuadrants);
    }

    /** This is plain alpha-beta, because at this depth a table or move ordering would cost more than it saves. */
    private static int estimate(long own, long opposing, long empty, int depth, int alpha, int beta) {
        long moves = depth == 0 ? 0 : MoveGenerator.moves(own, opposing, empty);
        if (moves == 0) {
            return HardEvaluation.of(own, opposing, empty);
        }
        int best = alpha;
        for (; moves != 0 && best < beta; moves &= moves - 1) {
            long disc = Long.lowestOneBit(moves);
            long flips = MoveGenerator.flips(Long.numberOfTrailingZeros(moves), own, opposing);
            best = Math.max(
                    best, -estimate(opposing ^ flips, own ^ flips ^ disc, empty ^ disc, depth - 1, -beta, -best));
        }
        return best;
    }
}
