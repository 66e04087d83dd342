package lineardom.othello.computer;

import static lineardom.search.TranspositionTable.INFINITY;
import static lineardom.search.TranspositionTable.MISSING;

import java.util.Arrays;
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
    private final Walls walls;
    private final TranspositionTable table;
    private final Effort effort;
    private final short[][] stages = new short[65][];
    private final int[][] untried = new int[130][];
    private int bestMove;

    Lookahead(Weights weights, long unplayable, int tableBits, Effort effort) {
        this.weights = weights;
        this.patterns = new Patterns(unplayable);
        this.walls = new Walls(unplayable);
        this.table = new TranspositionTable(tableBits);
        this.effort = effort;
        Arrays.setAll(untried, ply -> new int[64]);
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
    int valueOfMove(long own, long opposing, long empty, int square, int depth, int alpha, int beta) {
        return after(own, opposing, empty, 0, square, depth, alpha, beta);
    }

    boolean isStopped() {
        return effort.isStopped();
    }

    /** The best move that the table holds for the position, or a pass. */
    int knownMove(BitBoard board) {
        long known = table.find(BitBoard.key(board.own(), board.opposing()));
        return known == MISSING ? BitBoard.PASS : TranspositionTable.move(known);
    }

    /** The standard deviation of the difference between a deep value and a shallow one, as measured in self-play. */
    static int spread(int empties, int deep, int shallow) {
        return (int) (Weights.DISC * (2.3 - 0.023 * empties) * Math.sqrt(deep - shallow) * (1 - 0.03 * shallow));
    }

    /** The same, between a shallow value and the final margin. */
    static int spreadToTheEnd(int shallow) {
        return (int) (Weights.DISC * (7 - 0.27 * shallow));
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
        int value = searchMoves(
                own,
                opposing,
                empty,
                ply,
                moves,
                known == MISSING ? BitBoard.PASS : TranspositionTable.move(known),
                depth,
                alpha,
                beta);
        if (depth >= TABLE_FROM && !effort.isStopped()) {
            table.store(key, depth, alpha, beta, value, bestMove);
        }
        return value;
    }

    /** 1 if the deep value is very likely above alpha, -1 if it very likely is not, and 0 if it must be searched. */
    private int probableSide(long own, long opposing, long empty, int ply, int depth, int alpha) {
        int empties = Long.bitCount(empty);
        int lead = estimate(own, opposing, empty, ply) - alpha;
        if (depth <= ESTIMATE_CUTS_TO && Math.abs(lead) > (CONFIDENCE + 0.4) * spread(empties, depth, 0)) {
            return Integer.signum(lead);
        }
        if (depth < TABLE_FROM) {
            return 0;
        }
        int shallow = depth / 4 * 2 + depth % 2;
        int margin = (int) (CONFIDENCE * spread(empties, depth, shallow));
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
        int best = first == BitBoard.PASS ? -INFINITY : after(own, opposing, empty, ply, first, depth - 1, alpha, beta);
        int bestSquare = first;
        int[] ranked = untried[ply];
        int count = best >= beta
                ? 0
                : rank(own, opposing, empty, ply, first == BitBoard.PASS ? moves : moves ^ 1L << first, depth, alpha);
        for (; count > 0 && best < beta; count--) {
            int square = Bits.takeBest(ranked, count);
            int floor = Math.max(alpha, best);
            int value =
                    after(own, opposing, empty, ply, square, depth - 1, floor, best == -INFINITY ? beta : floor + 1);
            if (best != -INFINITY && value > floor && value < beta) {
                value = after(own, opposing, empty, ply, square, depth - 1, floor, beta);
            }
            if (value > best) {
                best = value;
                bestSquare = square;
            }
        }
        bestMove = bestSquare;
        return best;
    }

    private int rank(long own, long opposing, long empty, int ply, long moves, int depth, int alpha) {
        int look = Math.max(0, (depth - 4) / 4);
        int count = 0;
        for (long left = moves; left != 0; left &= left - 1) {
            int square = Long.numberOfTrailingZeros(left);
            long disc = 1L << square;
            long flips = Bits.flips(square, own, opposing);
            long replies = Bits.moves(opposing ^ flips, own ^ flips ^ disc, empty ^ disc);
            int rank = -REPLY * Long.bitCount(replies);
            rank += depth < TABLE_FROM
                    ? 2
                            * REPLY
                            * (Long.bitCount(disc & Bits.CORNERS)
                                    - Long.bitCount(replies & Bits.CORNERS)
                                    - Long.bitCount(disc & Bits.around(empty & Bits.CORNERS)))
                    : 2 * after(own, opposing, empty, ply, square, look, alpha - 8 * Weights.DISC, INFINITY);
            untried[ply][count++] = rank << 6 | square;
        }
        return count;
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

    private int after(long own, long opposing, long empty, int ply, int square, int depth, int alpha, int beta) {
        long disc = 1L << square;
        long flips = Bits.flips(square, own, opposing);
        patterns.move(ply, disc, flips);
        return -search(opposing ^ flips, own ^ flips ^ disc, empty ^ disc, ply + 1, depth, -beta, -alpha);
    }

    private int estimate(long own, long opposing, long empty, int ply) {
        effort.spend(1);
        if (own == 0 || empty == 0) {
            return Weights.DISC * Bits.finalMargin(own, opposing, empty);
        }
        int empties = Long.bitCount(empty);
        if (stages[empties] == null) {
            stages[empties] = weights.stage(Weights.stageOf(empties));
        }
        int value = walls.corrected(patterns.value(stages[empties], ply, own, opposing, empty), own, opposing, empty);
        return Math.max(1 - MOST, Math.min(MOST - 1, value));
    }
}
