package lineardom.othello.computer;

import static lineardom.search.TranspositionTable.INFINITY;
import static lineardom.search.TranspositionTable.MISSING;

import lineardom.othello.bitboard.MoveGenerator;
import lineardom.search.TranspositionTable;

/**
 * The depth-limited search of the level {@code expert}. It is a principal variation search on the trained evaluation,
 * with Multi-ProbCut: when a shallow search falls far enough outside the window, the deep search is assumed to do so
 * too, and is skipped. Values are the mover's expected final lead, in units of 1/{@link Weights#DISC} disc.
 */
final class MidgameSearch {
    /**
     * A shallow search must be this many standard deviations outside the window for a cut. The next two constants are
     * the same threshold for the static evaluation.
     */
    private static final double CONFIDENCE = 0.9;

    private static final double STATIC_CONFIDENCE = 1.2;
    private static final double STATIC_CONFIDENCE_AT_LAST_PLY = 0.7;

    // Each technique is used only with at least this much depth left, except that static cuts stop above their depth.
    private static final int TABLE_FROM = 2;
    private static final int EVALUATION_ORDER_FROM = 4;
    private static final int PROBCUT_FROM = 5;
    private static final int SEARCH_ORDER_FROM = 10;

    private static final int STATIC_CUTS_TO = 6;

    /** In move ordering, each reply costs a move this much, since a move that leaves few is quick to search. */
    private static final int REPLY_COST = 16;

    /** In move ordering at low depths, this is the bonus for a square that has always caused a cutoff. */
    private static final int HISTORY_BONUS = 200;

    private final ProbCutSigma sigma;
    private final Evaluator evaluator;
    private final TranspositionTable table;
    private final NodeBudget nodeBudget;
    private final HistoryHeuristic history = new HistoryHeuristic();
    private final MovePicker[] pickers = MovePicker.stack(PatternIndices.MOST_PLIES);
    private int bestMove;

    MidgameSearch(Weights weights, PatternLayout layout, TranspositionTable table, NodeBudget nodeBudget) {
        this.sigma = weights.sigma();
        this.evaluator = new Evaluator(weights, layout);
        this.table = table;
        this.nodeBudget = nodeBudget;
    }

    /** Returns the value if it lies within the window, or else a bound on it. */
    int value(long own, long opposing, long empty, int depth, int alpha, int beta) {
        setRoot(own, opposing);
        return search(own, opposing, empty, 0, depth, alpha, beta);
    }

    /** Sets the position whose moves {@link #valueOfMove} searches. */
    void setRoot(long own, long opposing) {
        evaluator.setRoot(own, opposing);
    }

    /** Returns the mover's value of a move from the root, searching {@code depth} plies past the move. */
    int valueOfMove(long own, long opposing, long empty, int square, long flips, int depth, int alpha, int beta) {
        return searchMove(own, opposing, empty, 0, square, flips, depth, alpha, beta);
    }

    boolean isStopped() {
        return nodeBudget.isStopped();
    }

    /** Returns the best move that the table holds from a search at least this deep, or else a pass. */
    int knownMove(long own, long opposing, int depth) {
        long known = table.find(BitBoard.key(own, opposing));
        return TranspositionTable.depth(known) < depth
                ? BitBoard.PASS
                : moveIn(known, MoveGenerator.moves(own, opposing, ~(own | opposing)));
    }

    ProbCutSigma sigma() {
        return sigma;
    }

    private int search(long own, long opposing, long empty, int ply, int depth, int alpha, int beta) {
        if (depth == 0) {
            return estimate(own, opposing, empty, ply);
        }
        long moves = MoveGenerator.moves(own, opposing, empty);
        if (moves == 0) {
            if (MoveGenerator.moves(opposing, own, empty) == 0) {
                return Weights.DISC * Bits.finalMargin(own, opposing, empty);
            }
            evaluator.move(ply, 0, 0);
            return -search(opposing, own, empty, ply + 1, depth, -beta, -alpha);
        }
        long key = depth < TABLE_FROM ? 0 : BitBoard.key(own, opposing);
        long known = depth < TABLE_FROM ? MISSING : table.find(key);
        boolean isNullWindow = beta == alpha + 1;
        if (known != MISSING && TranspositionTable.depth(known) >= depth && isNullWindow) {
            if (TranspositionTable.lower(known) >= beta) {
                return TranspositionTable.lower(known);
            }
            if (TranspositionTable.upper(known) <= alpha) {
                return TranspositionTable.upper(known);
            }
        }
        int cut = isNullWindow ? probCut(own, opposing, empty, ply, depth, alpha) : 0;
        if (cut != 0) {
            return cut > 0 ? beta : alpha;
        }
        if (depth == 1) {
            return searchLastPly(own, opposing, empty, ply, moves, beta);
        }
        if (nodeBudget.isStopped()) {
            return alpha;
        }
        int value = searchMoves(own, opposing, empty, ply, moves, moveIn(known, moves), depth, alpha, beta);
        // A shallow ProbCut search must not overwrite the entry of a deeper search.
        if (depth >= TranspositionTable.depth(known) && !nodeBudget.isStopped()) {
            table.store(key, depth, alpha, beta, value, bestMove);
        }
        return value;
    }

    /**
     * Applies ProbCut. Returns 1 if the deep value is very likely above alpha, -1 if it very likely is not, and 0 if it
     * must be searched.
     */
    private int probCut(long own, long opposing, long empty, int ply, int depth, int alpha) {
        int empties = Long.bitCount(empty);
        int lead = estimate(own, opposing, empty, ply) - alpha;
        double confidence = depth == 1 ? STATIC_CONFIDENCE_AT_LAST_PLY : STATIC_CONFIDENCE;
        if (depth <= STATIC_CUTS_TO && Math.abs(lead) > confidence * sigma.between(empties, depth, 0)) {
            return Integer.signum(lead);
        }
        if (depth < PROBCUT_FROM) {
            return 0;
        }
        int shallow = depth / 4 * 2 + depth % 2;
        boolean expectsFailHigh = lead > 0;
        int side = expectsFailHigh ? 1 : -1;
        int threshold = alpha + side * (int) (CONFIDENCE * sigma.between(empties, depth, shallow));
        boolean failsHigh = search(own, opposing, empty, ply, shallow, threshold, threshold + 1) > threshold;
        return failsHigh == expectsFailHigh ? side : 0;
    }

    private int searchMoves(
            long own, long opposing, long empty, int ply, long moves, int first, int depth, int alpha, int beta) {
        MovePicker picker = pickers[ply].reset(own, opposing);
        int best = first == BitBoard.PASS
                ? -INFINITY
                : searchMove(own, opposing, empty, ply, first, picker.flips(first), depth - 1, alpha, beta);
        int bestSquare = first;
        if (best < beta) {
            rank(own, opposing, empty, ply, first == BitBoard.PASS ? moves : moves ^ 1L << first, depth, alpha);
        }
        while (best < beta && !picker.isEmpty()) {
            int square = picker.takeBest();
            long flips = picker.flips(square);
            int floor = Math.max(alpha, best);
            int ceiling = best == -INFINITY ? beta : floor + 1;
            int value = searchMove(own, opposing, empty, ply, square, flips, depth - 1, floor, ceiling);
            if (value >= ceiling && value < beta) {
                value = searchMove(own, opposing, empty, ply, square, flips, depth - 1, floor, beta);
            }
            history.record(square, empty, value >= beta);
            if (value > best) {
                best = value;
                bestSquare = square;
            }
        }
        bestMove = bestSquare;
        return best;
    }

    private void rank(long own, long opposing, long empty, int ply, long moves, int depth, int alpha) {
        MovePicker picker = pickers[ply];
        int orderingDepth = Math.max(0, (depth - SEARCH_ORDER_FROM + 4) / 4);
        int hopeless = alpha - 8 * Weights.DISC;
        for (long left = moves; left != 0; left &= left - 1) {
            int square = Long.numberOfTrailingZeros(left);
            long flips = picker.flips(square);
            int merit = depth < EVALUATION_ORDER_FROM
                    ? HISTORY_BONUS * history.rateOf(square, empty) / HistoryHeuristic.ALWAYS
                    : searchMove(own, opposing, empty, ply, square, flips, orderingDepth, hopeless, INFINITY);
            picker.add(square, merit - REPLY_COST * Bits.countWithCornersTwice(picker.repliesTo(square, empty)));
        }
    }

    /**
     * Returns the entry's move if it is legal, or else a pass. The solver's threads share the table, so an entry that
     * two of them have half written may hold another position's move.
     */
    private static int moveIn(long entry, long moves) {
        int move = TranspositionTable.move(entry);
        return entry == MISSING || (moves >>> move & 1) == 0 ? BitBoard.PASS : move;
    }

    private int searchLastPly(long own, long opposing, long empty, int ply, long moves, int beta) {
        int best = -INFINITY;
        for (long left = moves; left != 0 && best < beta; ) {
            int square = history.likeliest(left, empty);
            long disc = 1L << square;
            long flips = MoveGenerator.flips(square, own, opposing);
            left ^= disc;
            evaluator.move(ply, disc, flips);
            best = Math.max(best, -estimate(opposing ^ flips, own ^ flips ^ disc, empty ^ disc, ply + 1));
            history.record(square, empty, best >= beta);
        }
        return best;
    }

    private int searchMove(
            long own, long opposing, long empty, int ply, int square, long flips, int depth, int alpha, int beta) {
        long disc = 1L << square;
        evaluator.move(ply, disc, flips);
        return -search(opposing ^ flips, own ^ flips ^ disc, empty ^ disc, ply + 1, depth, -beta, -alpha);
    }

    private int estimate(long own, long opposing, long empty, int ply) {
        nodeBudget.spend(1);
        return evaluator.value(own, opposing, empty, ply);
    }
}
