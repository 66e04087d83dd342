package lineardom.othello.computer;

import lineardom.othello.bitboard.MoveGenerator;

/**
 * Decides which moves the solver {@link HardEndgame} tries first. It prefers moves that leave few replies, since those
 * are the quickest to search ("fastest-first"). Far from the end of the game it adds the value of a shallow search.
 */
final class HardMoveOrder {
    private static final int EVALUATION_ORDER_FROM = 12;
    /** From this many empty squares the estimate looks one ply ahead, and one more for every two more squares. */
    private static final int SEARCH_ORDER_FROM = 17;

    private static final int MAX_SEARCH_DEPTH = 6;
    // These weights are in the units of HardEvaluation.
    private static final int REPLY = 250;
    private static final int POTENTIAL_MOBILITY = 30;
    private static final int CORNER = 150;
    private static final int PARITY = 30;

    private HardMoveOrder() {}

    /** Ranks the move {@code disc} by the position that it leaves. A higher rank is tried earlier. */
    static int rank(long replier, long mover, long empty, long disc, long oddQuadrants) {
        long replies = MoveGenerator.moves(replier, mover, empty);
        int rank = -REPLY * (Long.bitCount(replies) + Long.bitCount(replies & Bits.CORNERS));
        int empties = Long.bitCount(empty);
        if (empties >= EVALUATION_ORDER_FROM) {
            int depth = Math.min(MAX_SEARCH_DEPTH, Math.max(0, (empties - SEARCH_ORDER_FROM + 2) / 2));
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
