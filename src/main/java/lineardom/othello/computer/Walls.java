package lineardom.othello.computer;

import java.util.stream.LongStream;

/**
 * Corrects the trained evaluation for unplayable squares that it was not trained on, and so takes for empty. Above all
 * it misses the new corners that they make: squares, such as those beside a wall on an edge, where a disc never turns.
 */
final class Walls {
    /** The two middle squares of each edge. {@link Patterns} has tables for an edge on which both are unplayable. */
    private static final long[] TRAINED = {0x18L, 0x18L << 56, 0x0101L << 24, 0x8080L << 24};

    private static final long INSIDE = 0x007E7E7E7E7E7E00L;

    // In parts of a disc, as in Weights.
    private static final int MOVE = 18;
    private static final int STABLE_DISC = 19;
    private static final int FRONTIER_DISC = -10;
    private static final int NEW_CORNER = 145;
    private static final int NEW_CORNER_ON_OFFER = 60;
    private static final int NEW_X_SQUARE = -60;

    /** Gives back what the patterns take for a disc beside a corner that nobody can play in. */
    private static final int HARMLESS_X_SQUARE = 180;

    private final long untrained;
    private final long newCorners;
    private final long harmless;

    Walls(long unplayable) {
        long trained = LongStream.of(TRAINED)
                .filter(pair -> (unplayable & pair) == pair)
                .sum();
        this.untrained = unplayable & ~trained;
        this.newCorners = LongStream.range(0, 64)
                .map(square -> 1L << square & ~unplayable & ~Bits.CORNERS)
                .map(disc -> Bits.stable(disc, 0, ~untrained & ~disc))
                .sum();
        this.harmless = Bits.beside(untrained & Bits.CORNERS) & INSIDE;
    }

    /** The patterns' value is trusted less here, and plain counts make up the rest. */
    int corrected(int value, long own, long opposing, long empty) {
        return untrained == 0 ? value : value * 2 / 3 + side(own, opposing, empty) - side(opposing, own, empty);
    }

    private int side(long own, long opposing, long empty) {
        long moves = Bits.moves(own, opposing, empty);
        return MOVE * Long.bitCount(moves)
                + STABLE_DISC * Long.bitCount(Bits.stable(own, opposing, empty))
                + FRONTIER_DISC * Long.bitCount(own & Bits.beside(empty))
                + NEW_CORNER * Long.bitCount(own & newCorners)
                + NEW_CORNER_ON_OFFER * Long.bitCount(moves & newCorners)
                + NEW_X_SQUARE * Long.bitCount(own & INSIDE & ~newCorners & Bits.beside(empty & newCorners))
                + HARMLESS_X_SQUARE * Long.bitCount(own & harmless);
    }
}
