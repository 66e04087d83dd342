package lineardom.othello.computer;

import java.util.Arrays;
import lineardom.othello.bitboard.MoveGenerator;

/**
 * Holds the moves of one search node, caches the discs that each flips, and hands them out from the highest rank down.
 * A search reuses one picker for each level of its tree, so that it allocates nothing.
 */
final class MovePicker {
    private final long[] flips = new long[64];

    /** Each element has a rank in its high bits and a square in its low six. */
    private final int[] ranked = new int[64];

    private long own;
    private long opposing;
    private long cachedSquares;
    private int count;

    /** Creates a picker for each of the given number of search levels. */
    static MovePicker[] stack(int levels) {
        MovePicker[] stack = new MovePicker[levels];
        Arrays.setAll(stack, level -> new MovePicker());
        return stack;
    }

    /** Clears this picker for a new position, and returns it. */
    MovePicker reset(long mover, long other) {
        own = mover;
        opposing = other;
        cachedSquares = 0;
        count = 0;
        return this;
    }

    long flips(int square) {
        if ((cachedSquares >>> square & 1) == 0) {
            cachedSquares |= 1L << square;
            flips[square] = MoveGenerator.flips(square, own, opposing);
        }
        return flips[square];
    }

    long keyAfter(int square) {
        long flipped = flips(square);
        return BitBoard.key(opposing ^ flipped, own ^ flipped ^ 1L << square);
    }

    long repliesTo(int square, long empty) {
        long flipped = flips(square);
        return MoveGenerator.moves(opposing ^ flipped, own ^ flipped ^ 1L << square, empty ^ 1L << square);
    }

    /** Counts the empty squares beside the mover's discs after the move, where the opponent may later play. */
    int potentialMobilityAfter(int square, long empty) {
        long disc = 1L << square;
        return Long.bitCount(Bits.around(own ^ flips(square) ^ disc) & (empty ^ disc));
    }

    void add(int square, int rank) {
        ranked[count++] = rank << 6 | square;
    }

    boolean isEmpty() {
        return count == 0;
    }

    int takeBest() {
        return Bits.takeBest(ranked, count--);
    }
}
