package lineardom.othello.computer;

import lineardom.othello.bitboard.MoveGenerator;

/**
 * Computes the inputs of the evaluation network, incrementally along one line of play. A pattern is a fixed group of
 * squares, such as an edge. The discs on it form its state, and each state selects one row of {@link Weights}.
 *
 * <p>A state is a number in balanced ternary: 1 for the mover's disc, -1 for the opponent's, and 0 for an empty square.
 * So a move adds a constant for each disc that it changes, and changing sides is a negation. The row numbers are packed
 * three to a {@code long}, in "lanes" of 21 bits, so that one addition updates three.
 */
final class PatternIndices {
    static final int LANES = 3;

    /** No line of play has more plies than this, passes included. */
    static final int MOST_PLIES = 130;

    private static final int LANE_BITS = 21;
    private static final int LANE_MASK = (1 << LANE_BITS) - 1;

    private final boolean hasUnplayableSquares;
    private final int longs;
    private final long[] emptyBoard;

    /** For each square, this is what a disc of the mover's adds to the states. A 65th, for no disc, adds nothing. */
    private final long[][] discs;

    private final long[][] states;

    PatternIndices(PatternLayout layout) {
        hasUnplayableSquares = layout.unplayable() != 0;
        longs = (layout.groups().size() + LANES - 1) / LANES;
        emptyBoard = new long[longs];
        discs = new long[65][longs];
        states = new long[MOST_PLIES][longs + (hasUnplayableSquares ? 2 : 1)];
        for (int index = 0; index < layout.groups().size(); index++) {
            PatternLayout.Group group = layout.groups().get(index);
            long place = 1L << LANE_BITS * (index % LANES);
            emptyBoard[index / LANES] += place * group.shape().firstRow();
            for (int square : group.squares()) {
                emptyBoard[index / LANES] += place;
                discs[square][index / LANES] += place;
                place *= 3;
            }
        }
    }

    /** Sets the position at ply 0. */
    void set(long own, long opposing) {
        System.arraycopy(emptyBoard, 0, states[0], 0, longs);
        add(states[0], own, 1);
        add(states[0], opposing, -1);
    }

    /** Computes the states of the next ply from those of the given ply. For a pass, the disc and the flips are 0. */
    void move(int ply, long disc, long flips) {
        // Most moves flip one disc or two, so the loop that copies the states handles the first two.
        long later = flips & flips - 1;
        long[] placed = changeForLowest(disc);
        long[] first = changeForLowest(flips);
        long[] second = changeForLowest(later);
        long[] now = states[ply];
        long[] next = states[ply + 1];
        for (int i = 0; i < longs; i++) {
            // This adds the new disc and twice each flipped one, and negates the state for the other side.
            next[i] = 2 * (emptyBoard[i] - first[i] - second[i]) - now[i] - placed[i];
        }
        add(next, later & later - 1, -2);
    }

    /**
     * Returns the packed rows of the position at the ply: first the patterns' rows, and then those for the counts of
     * empty squares, moves and stable discs. The three bitboards must describe that position.
     */
    long[] rows(int ply, long own, long opposing, long empty) {
        long[] rows = states[ply];
        rows[longs] = packed(
                PatternShape.EMPTIES + Long.bitCount(empty),
                PatternShape.OWN_MOVES + Long.bitCount(MoveGenerator.moves(own, opposing, empty)),
                PatternShape.OPPOSING_MOVES + Long.bitCount(MoveGenerator.moves(opposing, own, empty)));
        if (hasUnplayableSquares) {
            // Unplayable squares make corners where no pattern looks for one, so stable discs are counted too.
            rows[longs + 1] = packed(
                    PatternShape.OWN_STABLE + Long.bitCount(Bits.stable(own, opposing, empty)),
                    PatternShape.OPPOSING_STABLE + Long.bitCount(Bits.stable(opposing, own, empty)),
                    PatternShape.NO_ROW);
        }
        return rows;
    }

    static int row(long three, int lane) {
        return (int) (three >>> LANE_BITS * lane) & LANE_MASK;
    }

    private static long packed(long first, long second, long third) {
        return first | second << LANE_BITS | third << 2 * LANE_BITS;
    }

    private void add(long[] state, long squares, int times) {
        for (long left = squares; left != 0; left &= left - 1) {
            long[] disc = changeForLowest(left);
            for (int i = 0; i < longs; i++) {
                state[i] += times * disc[i];
            }
        }
    }

    private long[] changeForLowest(long squares) {
        return discs[Long.numberOfTrailingZeros(squares)];
    }
}
