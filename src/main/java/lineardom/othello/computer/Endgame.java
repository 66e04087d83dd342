package lineardom.othello.computer;

import static lineardom.search.TranspositionTable.INFINITY;
import static lineardom.search.TranspositionTable.MISSING;

import java.util.Optional;
import lineardom.othello.rules.Square;
import lineardom.search.TranspositionTable;

/**
 * Finds the exact final margin. Every search asks only whether the margin is above some alpha, and answers with a
 * bound: a lower one if it is above, an upper one if not. A few such tests close in on the margin, and share their work
 * through the table. This is apart from the shared search because its speed comes from keeping a position in three
 * registers. It needs no weights and no threads, so it serves {@code hard}, the trainer and small problems.
 */
public final class Endgame {
    // The counts of empty squares from which each costlier step pays for itself.
    private static final int ORDERS_FROM = 6;
    private static final int TABLE_FROM = 9;
    private static final int PROBES_REPLIES_FROM = 12;
    private static final int REPORTS_FROM = 14;
    private static final int MOST_TABLE_BITS = 20;

    private final TranspositionTable table;
    private final Runnable tick;
    /** For each count of empty squares, the moves still to try there: a rank in the high bits, a square in the low. */
    private final int[][] untried = new int[65][64];

    private int bestMove;

    /** A best move (empty for a pass, or if the game is over), and the mover's final margin. */
    public record Solution(Optional<Square> move, int margin) {}

    private Endgame(int empties, Runnable tick) {
        this.table = new TranspositionTable(Math.min(MOST_TABLE_BITS, empties));
        this.tick = tick;
    }

    /** Calls {@code tick} every few milliseconds. */
    public static Solution solve(BitBoard board, Runnable tick) {
        Endgame search = new Endgame(board.empties(), tick);
        if (board.isOver()) {
            return new Solution(Optional.empty(), Bits.finalMargin(board.own(), board.opposing(), board.empty()));
        }
        return board.moves() == 0
                ? new Solution(
                        Optional.empty(),
                        -search.closeIn(board.after(BitBoard.PASS)).margin())
                : search.closeIn(board);
    }

    private Solution closeIn(BitBoard board) {
        int lower = -INFINITY;
        int upper = INFINITY;
        int move = BitBoard.PASS;
        for (int guess = 0; lower < upper; ) {
            int alpha = guess == lower ? guess : guess - 1;
            guess = testMoves(board.own(), board.opposing(), board.empty(), board.moves(), alpha, move);
            if (guess > alpha) {
                lower = guess;
                move = bestMove;
            } else {
                upper = guess;
            }
        }
        return new Solution(Optional.of(new Square(move)), lower);
    }

    private int test(long own, long opposing, long empty, int alpha) {
        int empties = Long.bitCount(empty);
        if (empties < ORDERS_FROM) {
            return LastSquares.test(own, opposing, empty, alpha);
        }

        int most = mostMargin(own, opposing, empty, alpha);
        if (most <= alpha) {
            return most;
        }
        long moves = Bits.moves(own, opposing, empty);
        if (moves == 0) {
            return Bits.moves(opposing, own, empty) == 0
                    ? Bits.finalMargin(own, opposing, empty)
                    : -test(opposing, own, empty, -alpha - 1);
        }
        return empties < TABLE_FROM
                ? testMoves(own, opposing, empty, moves, alpha, BitBoard.PASS)
                : testWithTable(own, opposing, empty, moves, alpha);
    }

    /** The opponent keeps every stable disc. Counting them is worth it only if keeping all of its discs would do. */
    static int mostMargin(long own, long opposing, long empty, int alpha) {
        int squares = Long.bitCount(own | opposing | empty);
        boolean worthIt = squares - 2 * Long.bitCount(opposing) <= alpha && alpha >= 2 * Long.bitCount(empty) - 6;
        return worthIt ? squares - 2 * Long.bitCount(Bits.stable(opposing, own, empty)) : INFINITY;
    }

    private int testWithTable(long own, long opposing, long empty, long moves, int alpha) {
        int empties = Long.bitCount(empty);
        if (empties >= REPORTS_FROM) {
            tick.run();
        }
        long key = BitBoard.key(own, opposing);
        long known = table.find(key);
        if (known != MISSING && TranspositionTable.lower(known) > alpha) {
            return TranspositionTable.lower(known);
        }
        if (known != MISSING && TranspositionTable.upper(known) <= alpha) {
            return TranspositionTable.upper(known);
        }
        int proven = empties < PROBES_REPLIES_FROM ? -INFINITY : provenByTable(own, opposing, moves);
        if (proven > alpha) {
            return proven;
        }
        int value = testMoves(
                own, opposing, empty, moves, alpha, known == MISSING ? BitBoard.PASS : TranspositionTable.move(known));
        table.store(key, empties, alpha, alpha + 1, value, bestMove);
        return value;
    }

    /** The most that some move is already known to give. */
    private int provenByTable(long own, long opposing, long moves) {
        int proven = -INFINITY;
        for (long left = moves; left != 0; left &= left - 1) {
            long flips = Bits.flips(Long.numberOfTrailingZeros(left), own, opposing);
            long known = table.find(BitBoard.key(opposing ^ flips, own ^ flips ^ Long.lowestOneBit(left)));
            proven = known == MISSING ? proven : Math.max(proven, -TranspositionTable.upper(known));
        }
        return proven;
    }

    /** Tries the first move given, unless it is a pass, before it spends anything on ranking the rest. */
    private int testMoves(long own, long opposing, long empty, long moves, int alpha, int first) {
        int best = first == BitBoard.PASS ? -INFINITY : testMove(own, opposing, empty, first, alpha);
        int bestSquare = first;
        int[] ranked = untried[Long.bitCount(empty)];
        int count = best > alpha
                ? 0
                : rank(own, opposing, empty, first == BitBoard.PASS ? moves : moves ^ 1L << first, ranked);
        for (; count > 0 && best <= alpha; count--) {
            int square = takeBest(ranked, count);
            int value = testMove(own, opposing, empty, square, alpha);
            if (value > best) {
                best = value;
                bestSquare = square;
            }
        }
        bestMove = bestSquare;
        return best;
    }

    private int testMove(long own, long opposing, long empty, int square, int alpha) {
        long flips = Bits.flips(square, own, opposing);
        return -test(opposing ^ flips, own ^ flips ^ 1L << square, empty ^ 1L << square, -alpha - 1);
    }

    static int rank(long own, long opposing, long empty, long moves, int[] ranked) {
        if (Long.bitCount(moves) == 1) {
            ranked[0] = Long.numberOfTrailingZeros(moves);
            return 1;
        }
        long odd = LastSquares.oddQuarters(empty);
        int count = 0;
        for (long left = moves; left != 0; left &= left - 1) {
            int square = Long.numberOfTrailingZeros(left);
            long disc = 1L << square;
            long flips = Bits.flips(square, own, opposing);
            ranked[count++] =
                    EndgameOrder.rank(opposing ^ flips, own ^ flips ^ disc, empty ^ disc, disc, odd) << 6 | square;
        }
        return count;
    }

    /** Most positions need only their first move, so picking as needed beats sorting. */
    static int takeBest(int[] ranked, int count) {
        int best = ranked[count - 1];
        for (int i = 0; i < count - 1; i++) {
            int other = ranked[i];
            ranked[i] = Math.min(best, other);
            best = Math.max(best, other);
        }
        return best & 63;
    }
}
