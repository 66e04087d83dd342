package lineardom.othello.computer;

import static lineardom.search.TranspositionTable.INFINITY;
import static lineardom.search.TranspositionTable.MISSING;

import lineardom.search.TranspositionTable;

/**
 * Principal variation search on the trained evaluation, with Multi-ProbCut: where a shallow search is far enough
 * outside the window, the deep one is taken to be too. Values are in {@link Weights#DISC}s, for the side to move.
 */
final class Lookahead {
    /** How many standard deviations outside the window a shallow value must be, and an estimate alone. */
    private static final double CONFIDENCE = 0.9;

    private static final double CONFIDENCE_AT_A_GLANCE = 1.2;
    private static final double CONFIDENCE_AT_THE_LAST_PLY = 0.7;

    // The depths from which each costlier step pays for itself.
    private static final int TABLE_FROM = 2;
    private static final int ESTIMATES_FROM = 4;
    private static final int PROBES_FROM = 5;
    private static final int LOOKS_AHEAD_FROM = 10;

    private static final int GLANCES_TO = 6;

    /** In ordering, what each reply counts against a move: one that leaves few is quick to search. */
    private static final int REPLY = 16;

    /** In ordering without estimates, what a move counts for that has always refuted. */
    private static final int REFUTATION = 200;

    private final Spreads spreads;
    private final Estimator estimator;
    private final TranspositionTable table;
    private final Effort effort;
    private final Refutations refutations = new Refutations();
    private final Candidates[] stack = Candidates.stack(Patterns.MOST_PLIES);
    private int bestMove;

    Lookahead(Weights weights, Layout layout, TranspositionTable table, Effort effort) {
        this.spreads = weights.spreads();
        this.estimator = new Estimator(weights, layout);
        this.table = table;
        this.effort = effort;
    }

    /** The value if it lies within the window, or else a bound. */
    int value(long own, long opposing, long empty, int depth, int alpha, int beta) {
        standAt(own, opposing);
        return search(own, opposing, empty, 0, depth, alpha, beta);
    }

    /** Makes this the position whose moves {@link #valueOfMove} is asked about. */
    void standAt(long own, long opposing) {
        estimator.standAt(own, opposing);
    }

    /** Looks so many plies past the move. */
    int valueOfMove(long own, long opposing, long empty, int square, long flips, int depth, int alpha, int beta) {
        return after(own, opposing, empty, 0, square, flips, depth, alpha, beta);
    }

    boolean isStopped() {
        return effort.isStopped();
    }

    /** The best move that the table holds from a search at least this deep, or a pass. */
    int knownMove(long own, long opposing, int depth) {
        long known = table.find(BitBoard.key(own, opposing));
        return TranspositionTable.depth(known) < depth
                ? BitBoard.PASS
                : moveIn(known, Bits.moves(own, opposing, ~(own | opposing)));
    }

    Spreads spreads() {
        return spreads;
    }

    private int search(long own, long opposing, long empty, int ply, int depth, int alpha, int beta) {
        if (depth == 0) {
            return estimate(own, opposing, empty, ply);
        }
        long moves = Bits.moves(own, opposing, empty);
        if (moves == 0) {
            if (Bits.moves(opposing, own, empty) == 0) {
                return Weights.DISC * Bits.finalMargin(own, opposing, empty);
            }
            estimator.move(ply, 0, 0);
            return -search(opposing, own, empty, ply + 1, depth, -beta, -alpha);
        }
        long key = depth < TABLE_FROM ? 0 : BitBoard.key(own, opposing);
        long known = depth < TABLE_FROM ? MISSING : table.find(key);
        if (known != MISSING && TranspositionTable.depth(known) >= depth && beta == alpha + 1) {
            if (TranspositionTable.lower(known) >= beta || TranspositionTable.upper(known) <= alpha) {
                return TranspositionTable.lower(known) >= beta
                        ? TranspositionTable.lower(known)
                        : TranspositionTable.upper(known);
            }
        }
        int cut = beta == alpha + 1 ? probableSide(own, opposing, empty, ply, depth, alpha) : 0;
        if (cut != 0) {
            return cut > 0 ? beta : alpha;
        }
        if (depth == 1) {
            return lastPly(own, opposing, empty, ply, moves, beta);
        }
        if (effort.isStopped()) {
            return alpha;
        }
        int value = searchMoves(own, opposing, empty, ply, moves, moveIn(known, moves), depth, alpha, beta);
        // A probe must not take the place of a deeper search's move.
        if (depth >= TranspositionTable.depth(known) && !effort.isStopped()) {
            table.store(key, depth, alpha, beta, value, bestMove);
        }
        return value;
    }

    /** 1 if the deep value is very likely above alpha, -1 if it very likely is not, and 0 if it must be searched. */
    private int probableSide(long own, long opposing, long empty, int ply, int depth, int alpha) {
        int empties = Long.bitCount(empty);
        int lead = estimate(own, opposing, empty, ply) - alpha;
        double glance = depth == 1 ? CONFIDENCE_AT_THE_LAST_PLY : CONFIDENCE_AT_A_GLANCE;
        if (depth <= GLANCES_TO && Math.abs(lead) > glance * spreads.between(empties, depth, 0)) {
            return Integer.signum(lead);
        }
        if (depth < PROBES_FROM) {
            return 0;
        }
        int shallow = depth / 4 * 2 + depth % 2;
        int side = lead > 0 ? 1 : -1;
        int bar = alpha + side * (int) (CONFIDENCE * spreads.between(empties, depth, shallow));
        return search(own, opposing, empty, ply, shallow, bar, bar + 1) > bar == lead > 0 ? side : 0;
    }

    private int searchMoves(
            long own, long opposing, long empty, int ply, long moves, int first, int depth, int alpha, int beta) {
        Candidates candidates = stack[ply].of(own, opposing);
        int best = first == BitBoard.PASS
                ? -INFINITY
                : after(own, opposing, empty, ply, first, candidates.flips(first), depth - 1, alpha, beta);
        int bestSquare = first;
        if (best < beta) {
            rank(own, opposing, empty, ply, first == BitBoard.PASS ? moves : moves ^ 1L << first, depth, alpha);
        }
        while (best < beta && !candidates.isEmpty()) {
            int square = candidates.takeBest();
            long flips = candidates.flips(square);
            int floor = Math.max(alpha, best);
            int ceiling = best == -INFINITY ? beta : floor + 1;
            int value = after(own, opposing, empty, ply, square, flips, depth - 1, floor, ceiling);
            if (value >= ceiling && value < beta) {
                value = after(own, opposing, empty, ply, square, flips, depth - 1, floor, beta);
            }
            refutations.note(square, empty, value >= beta);
            if (value > best) {
                best = value;
                bestSquare = square;
            }
        }
        bestMove = bestSquare;
        return best;
    }

    private void rank(long own, long opposing, long empty, int ply, long moves, int depth, int alpha) {
        Candidates candidates = stack[ply];
        int look = Math.max(0, (depth - LOOKS_AHEAD_FROM + 4) / 4);
        int hopeless = alpha - 8 * Weights.DISC;
        for (long left = moves; left != 0; left &= left - 1) {
            int square = Long.numberOfTrailingZeros(left);
            int merit = depth < ESTIMATES_FROM
                    ? REFUTATION * refutations.shareOf(square, empty) / Refutations.ALWAYS
                    : after(own, opposing, empty, ply, square, candidates.flips(square), look, hopeless, INFINITY);
            candidates.offer(square, merit - REPLY * Bits.withCornersTwice(candidates.repliesTo(square, empty)));
        }
    }

    /** The solver's threads share a table, and an entry that two have half written may be another position's. */
    private static int moveIn(long entry, long moves) {
        int move = TranspositionTable.move(entry);
        return entry == MISSING || (moves >>> move & 1) == 0 ? BitBoard.PASS : move;
    }

    private int lastPly(long own, long opposing, long empty, int ply, long moves, int beta) {
        int best = -INFINITY;
        for (long left = moves; left != 0 && best < beta; ) {
            int square = refutations.likeliest(left, empty);
            long disc = 1L << square;
            long flips = Bits.flips(square, own, opposing);
            left ^= disc;
            estimator.move(ply, disc, flips);
            best = Math.max(best, -estimate(opposing ^ flips, own ^ flips ^ disc, empty ^ disc, ply + 1));
            refutations.note(square, empty, best >= beta);
        }
        return best;
    }

    private int after(
            long own, long opposing, long empty, int ply, int square, long flips, int depth, int alpha, int beta) {
        long disc = 1L << square;
        estimator.move(ply, disc, flips);
        return -search(opposing ^ flips, own ^ flips ^ disc, empty ^ disc, ply + 1, depth, -beta, -alpha);
    }

    private int estimate(long own, long opposing, long empty, int ply) {
        effort.spend(1);
        return estimator.value(own, opposing, empty, ply);
    }
}
