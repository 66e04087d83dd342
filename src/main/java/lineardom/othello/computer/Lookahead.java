package lineardom.othello.computer;

import static lineardom.search.TranspositionTable.INFINITY;
import static lineardom.search.TranspositionTable.MISSING;

import lineardom.search.TranspositionTable;

/**
 * Principal variation search on the trained evaluation, with Multi-ProbCut: where a shallow search is far enough
 * outside the window, the deep one is taken to be too. Values are in {@link Weights#DISC}s, for the side to move.
 */
final class Lookahead {
    /** How many standard deviations outside the window a shallow value must be. */
    private static final double CONFIDENCE = 1.1;

    private static final int MOST = 64 * Weights.DISC;
    private static final int TABLE_FROM = 3;
    private static final int ESTIMATE_CUTS_TO = 6;

    /** In ordering, what each reply counts against a move: one that leaves few is quick to search. */
    private static final int REPLY = Weights.DISC;

    private final Weights weights;
    private final Patterns patterns;
    private final TranspositionTable table;
    private final Effort effort;
    private final Candidates[] stack = Candidates.stack(Patterns.MOST_PLIES);
    private int bestMove;

    Lookahead(Weights weights, Layout layout, TranspositionTable table, Effort effort) {
        this.weights = weights;
        this.patterns = new Patterns(layout);
        this.table = table;
        this.effort = effort;
    }

    /** The value if it lies within the window, or else a bound. */
    int value(long own, long opposing, long empty, int depth, int alpha, int beta) {
        patterns.set(own, opposing);
        return search(own, opposing, empty, 0, depth, alpha, beta);
    }

    /** Makes this the position whose moves {@link #valueOfMove} is asked about. */
    void standAt(long own, long opposing) {
        patterns.set(own, opposing);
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
        return weights.spreads();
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
            patterns.move(ply, 0, 0);
            return -search(opposing, own, empty, ply + 1, depth, -beta, -alpha);
        }
        if (depth == 1) {
            return lastPly(own, opposing, empty, ply, moves, beta);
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
        if (cut != 0 || effort.isStopped()) {
            return cut > 0 ? beta : alpha;
        }
        int value = searchMoves(own, opposing, empty, ply, moves, moveIn(known, moves), depth, alpha, beta);
        if (depth >= TABLE_FROM && !effort.isStopped()) {
            table.store(key, depth, alpha, beta, value, bestMove);
        }
        return value;
    }

    /** 1 if the deep value is very likely above alpha, -1 if it very likely is not, and 0 if it must be searched. */
    private int probableSide(long own, long opposing, long empty, int ply, int depth, int alpha) {
        int empties = Long.bitCount(empty);
        int lead = estimate(own, opposing, empty, ply) - alpha;
        if (depth <= ESTIMATE_CUTS_TO
                && Math.abs(lead) > (CONFIDENCE + 0.4) * spreads().between(empties, depth, 0)) {
            return Integer.signum(lead);
        }
        if (depth < TABLE_FROM) {
            return 0;
        }
        int shallow = depth / 4 * 2 + depth % 2;
        int margin = (int) (CONFIDENCE * spreads().between(empties, depth, shallow));
        if (lead > 0
                && search(own, opposing, empty, ply, shallow, alpha + margin, alpha + margin + 1) > alpha + margin) {
            return 1;
        }
        return lead <= 0
                        && search(own, opposing, empty, ply, shallow, alpha - margin, alpha - margin + 1)
                                <= alpha - margin
                ? -1
                : 0;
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
        int look = Math.max(0, (depth - 4) / 4);
        int hopeless = alpha - 8 * Weights.DISC;
        for (long left = moves; left != 0; left &= left - 1) {
            int square = Long.numberOfTrailingZeros(left);
            long replies = candidates.repliesTo(square, empty);
            int merit = depth < TABLE_FROM
                    ? REPLY * cornerSense(1L << square, replies, empty)
                    : after(own, opposing, empty, ply, square, candidates.flips(square), look, hopeless, INFINITY);
            candidates.offer(square, 2 * merit - REPLY * Long.bitCount(replies));
        }
    }

    /** For taking a corner, and against giving one away or playing beside an empty one. */
    private static int cornerSense(long disc, long replies, long empty) {
        return Long.bitCount(disc & Bits.CORNERS)
                - Long.bitCount(replies & Bits.CORNERS)
                - Long.bitCount(disc & Bits.around(empty & Bits.CORNERS));
    }

    /** The solver's threads share a table, and an entry that two have half written may be another position's. */
    private static int moveIn(long entry, long moves) {
        int move = TranspositionTable.move(entry);
        return entry == MISSING || (moves >>> move & 1) == 0 ? BitBoard.PASS : move;
    }

    private int lastPly(long own, long opposing, long empty, int ply, long moves, int beta) {
        long doubtful = Bits.around(empty & Bits.CORNERS) & ~Bits.CORNERS;
        int best = -INFINITY;
        for (long left = moves; left != 0 && best < beta; ) {
            long disc = Long.lowestOneBit(Bits.prefer(Bits.prefer(left, Bits.CORNERS), ~doubtful));
            long flips = Bits.flips(Long.numberOfTrailingZeros(disc), own, opposing);
            left ^= disc;
            patterns.move(ply, disc, flips);
            best = Math.max(best, -estimate(opposing ^ flips, own ^ flips ^ disc, empty ^ disc, ply + 1));
        }
        return best;
    }

    private int after(
            long own, long opposing, long empty, int ply, int square, long flips, int depth, int alpha, int beta) {
        long disc = 1L << square;
        patterns.move(ply, disc, flips);
        return -search(opposing ^ flips, own ^ flips ^ disc, empty ^ disc, ply + 1, depth, -beta, -alpha);
    }

    private int estimate(long own, long opposing, long empty, int ply) {
        effort.spend(1);
        if (own == 0 || empty == 0) {
            return Weights.DISC * Bits.finalMargin(own, opposing, empty);
        }
        int value = weights.value(patterns.rows(ply, own, opposing, empty), Long.bitCount(empty));
        return Math.max(1 - MOST, Math.min(MOST - 1, value));
    }
}
