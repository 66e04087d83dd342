package lineardom.othello.computer;

import static lineardom.search.TranspositionTable.INFINITY;
import static lineardom.search.TranspositionTable.MISSING;

import java.util.Optional;
import lineardom.othello.bitboard.MoveGenerator;
import lineardom.othello.rules.Square;
import lineardom.search.TranspositionTable;

/**
 * The endgame solver of the level {@code hard}, which also solves small positions for {@link Solver}. It finds the
 * exact margin (the mover's final lead in discs) by MTD(f). Each null-window search asks only whether the margin is
 * above alpha, and returns a lower bound if it is and an upper bound if not. A few such searches converge on the
 * margin. The general {@code AlphaBeta} class is not used, because it is faster to pass a position as three longs. Do
 * not tune this class: {@code hard} must keep playing the same game for a given seed.
 */
final class HardEndgame {
    // Each technique is used only with at least this many empty squares. With fewer, it costs more than it saves.
    private static final int MOVE_ORDER_FROM = 6;
    private static final int TABLE_FROM = 9;
    private static final int CHILD_LOOKUP_FROM = 12;
    private static final int TICKS_FROM = 14;
    private static final int MAX_TABLE_BITS = 20;

    private final TranspositionTable table;
    private final Runnable tick;
    /** These are the moves still to try, indexed by empty squares and packed as {@link Bits#takeBest} expects. */
    private final int[][] untried = new int[65][64];

    private int bestMove;

    HardEndgame(int empties, Runnable tick) {
        this.table = new TranspositionTable(Math.min(MAX_TABLE_BITS, empties));
        this.tick = tick;
    }

    /** Solves a position in which the side to move has a move, by MTD(f) from a first guess of 0. */
    Endgame.Solution mtdf(BitBoard board) {
        int lower = -INFINITY;
        int upper = INFINITY;
        int move = BitBoard.PASS;
        for (int guess = 0; lower < upper; ) {
            int alpha = guess == lower ? guess : guess - 1;
            guess = searchMoves(board.own(), board.opposing(), board.empty(), board.moves(), alpha, move);
            if (guess > alpha) {
                lower = guess;
                move = bestMove;
            } else {
                upper = guess;
            }
        }
        return new Endgame.Solution(Optional.of(new Square(move)), lower);
    }

    private int search(long own, long opposing, long empty, int alpha) {
        int empties = Long.bitCount(empty);
        if (empties < MOVE_ORDER_FROM) {
            return searchLastSquares(own, opposing, empty, alpha);
        }

        int upperBound = Bits.stabilityBound(own, opposing, empty, alpha);
        if (upperBound <= alpha) {
            return upperBound;
        }
        long moves = MoveGenerator.moves(own, opposing, empty);
        if (moves == 0) {
            return MoveGenerator.moves(opposing, own, empty) == 0
                    ? Bits.finalMargin(own, opposing, empty)
                    : -search(opposing, own, empty, -alpha - 1);
        }
        return empties < TABLE_FROM
                ? searchMoves(own, opposing, empty, moves, alpha, BitBoard.PASS)
                : searchWithTable(own, opposing, empty, moves, alpha);
    }

    /** Searches the last few squares in parity order, since here a table or a sort costs more than it saves. */
    private static int searchLastSquares(long own, long opposing, long empty, int alpha) {
        long moves = MoveGenerator.moves(own, opposing, empty);
        if (moves == 0) {
            return MoveGenerator.moves(opposing, own, empty) == 0
                    ? Bits.finalMargin(own, opposing, empty)
                    : -searchLastSquares(opposing, own, empty, -alpha - 1);
        }
        long odd = Bits.oddQuadrants(empty);
        int best = -INFINITY;
        while (moves != 0 && best <= alpha) {
            long disc = Long.lowestOneBit(Bits.prefer(moves, odd));
            long flips = MoveGenerator.flips(Long.numberOfTrailingZeros(disc), own, opposing);
            moves ^= disc;
            best = Math.max(best, -searchLastSquares(opposing ^ flips, own ^ flips ^ disc, empty ^ disc, -alpha - 1));
        }
        return best;
    }

    private int searchWithTable(long own, long opposing, long empty, long moves, int alpha) {
        int empties = Long.bitCount(empty);
        if (empties >= TICKS_FROM) {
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
        int proven = empties < CHILD_LOOKUP_FROM ? -INFINITY : provenByTable(own, opposing, moves);
        if (proven > alpha) {
            return proven;
        }
        int value = searchMoves(
                own, opposing, empty, moves, alpha, known == MISSING ? BitBoard.PASS : TranspositionTable.move(known));
        table.store(key, empties, alpha, alpha + 1, value, bestMove);
        return value;
    }

    /** Returns the best lower bound that the table holds for any move, for an enhanced transposition cutoff. */
    private int provenByTable(long own, long opposing, long moves) {
        int proven = -INFINITY;
        for (long left = moves; left != 0; left &= left - 1) {
            long flips = MoveGenerator.flips(Long.numberOfTrailingZeros(left), own, opposing);
            long known = table.find(BitBoard.key(opposing ^ flips, own ^ flips ^ Long.lowestOneBit(left)));
            proven = known == MISSING ? proven : Math.max(proven, -TranspositionTable.upper(known));
        }
        return proven;
    }

    /** Tries the move {@code first}, unless it is a pass, before spending any time on ranking the others. */
    private int searchMoves(long own, long opposing, long empty, long moves, int alpha, int first) {
        int best = first == BitBoard.PASS ? -INFINITY : searchMove(own, opposing, empty, first, alpha);
        int bestSquare = first;
        int[] ranked = untried[Long.bitCount(empty)];
        int count = best > alpha
                ? 0
                : rank(own, opposing, empty, first == BitBoard.PASS ? moves : moves ^ 1L << first, ranked);
        for (; count > 0 && best <= alpha; count--) {
            int square = Bits.takeBest(ranked, count);
            int value = searchMove(own, opposing, empty, square, alpha);
            if (value > best) {
                best = value;
                bestSquare = square;
            }
        }
        bestMove = bestSquare;
        return best;
    }

    private int searchMove(long own, long opposing, long empty, int square, int alpha) {
        long flips = MoveGenerator.flips(square, own, opposing);
        return -search(opposing ^ flips, own ^ flips ^ 1L << square, empty ^ 1L << square, -alpha - 1);
    }

    private static int rank(long own, long opposing, long empty, long moves, int[] ranked) {
        if (Long.bitCount(moves) == 1) {
            ranked[0] = Long.numberOfTrailingZeros(moves);
            return 1;
        }
        long odd = Bits.oddQuadrants(empty);
        int count = 0;
        for (long left = moves; left != 0; left &= left - 1) {
            int square = Long.numberOfTrailingZeros(left);
            long disc = 1L << square;
            long flips = MoveGenerator.flips(square, own, opposing);
            ranked[count++] =
                    HardMoveOrder.rank(opposing ^ flips, own ^ flips ^ disc, empty ^ disc, disc, odd) << 6 | square;
        }
        return count;
    }
}
