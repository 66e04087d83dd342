package lineardom.othello.computer;

import java.util.Arrays;

/** One position's moves while it is searched: what each turns, worked out once, and those still to try, by rank. */
final class Candidates {
    private final long[] flips = new long[64];

    /** A rank in the high bits, and a square in the low. */
    private final int[] ranked = new int[64];

    private long own;
    private long opposing;
    private long workedOut;
    private int count;

    /** For so many levels of a search. */
    static Candidates[] stack(int levels) {
        Candidates[] stack = new Candidates[levels];
        Arrays.setAll(stack, level -> new Candidates());
        return stack;
    }

    Candidates of(long mover, long other) {
        own = mover;
        opposing = other;
        workedOut = 0;
        count = 0;
        return this;
    }

    long flips(int square) {
        if ((workedOut >>> square & 1) == 0) {
            workedOut |= 1L << square;
            flips[square] = Bits.flips(square, own, opposing);
        }
        return flips[square];
    }

    long keyAfter(int square) {
        long turned = flips(square);
        return BitBoard.key(opposing ^ turned, own ^ turned ^ 1L << square);
    }

    long repliesTo(int square, long empty) {
        long turned = flips(square);
        return Bits.moves(opposing ^ turned, own ^ turned ^ 1L << square, empty ^ 1L << square);
    }

    /** The empty squares beside the mover's discs, where the other side may later have a move. */
    int openingsAfter(int square, long empty) {
        long disc = 1L << square;
        return Long.bitCount(Bits.around(own ^ flips(square) ^ disc) & (empty ^ disc));
    }

    void offer(int square, int rank) {
        ranked[count++] = rank << 6 | square;
    }

    boolean isEmpty() {
        return count == 0;
    }

    int takeBest() {
        return Bits.takeBest(ranked, count--);
    }
}
