package lineardom.othello.computer;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.zip.GZIPInputStream;
import lineardom.io.UserError;

/**
 * What the trainer has learnt. Each weight is known at every sixth count of empty squares, its knots, and is read off
 * the straight line between them for each stage of two.
 */
final class Weights {
    /** Values are in these parts of a disc. */
    static final int DISC = 32;

    static final int STAGES_A_KNOT = 3;
    static final int KNOTS = 11;

    private static final int STAGES = (KNOTS - 1) * STAGES_A_KNOT;

    /** By knot, then by weight. */
    private final short[] knots;

    private final short[][] stages = new short[STAGES][];

    /** Holds the weights in the jar, so that they are read only when first asked for. */
    private static final class Trained {
        private static final Weights WEIGHTS = read();
    }

    Weights(short[] knots) {
        this.knots = knots;
    }

    static Weights trained() {
        return Trained.WEIGHTS;
    }

    static int stageOf(int empties) {
        return Math.min(STAGES - 1, empties / 2);
    }

    /** By slot of {@link Patterns}. */
    synchronized short[] stage(int stage) {
        if (stages[stage] == null) {
            int below = stage / STAGES_A_KNOT * Patterns.WEIGHTS;
            float past = (float) (stage % STAGES_A_KNOT) / STAGES_A_KNOT;
            stages[stage] = new short[Patterns.WEIGHT_OF_SLOT.length];
            for (int slot = 0; slot < stages[stage].length; slot++) {
                int weight = below + Patterns.WEIGHT_OF_SLOT[slot];
                stages[stage][slot] =
                        (short) Math.round((1 - past) * knots[weight] + past * knots[weight + Patterns.WEIGHTS]);
            }
        }
        return stages[stage];
    }

    /** The file is the knots as 16-bit numbers, high byte first, in gzip. */
    private static Weights read() {
        try (InputStream in = new GZIPInputStream(Weights.class.getResourceAsStream("weights.gz"), 1 << 16)) {
            short[] knots = new short[KNOTS * Patterns.WEIGHTS];
            ByteBuffer.wrap(in.readAllBytes()).asShortBuffer().get(knots);
            return new Weights(knots);
        } catch (IOException failure) {
            throw UserError.failed("read", "the weights in the jar", failure);
        }
    }
}
