package lineardom.othello.computer;

import java.nio.ByteBuffer;

/**
 * The trained evaluation of {@code expert}: a quantised neural network with one hidden layer, which estimates the
 * mover's final lead in discs. Each feature of a position, such as the discs along one edge, selects a row of weights,
 * and the selected rows are summed to give the hidden units. The activation is a squared ReLU. The game is divided into
 * stages of two moves, and each stage has its own output weights.
 */
final class Weights {
    /** A value of this size is one disc. */
    static final int DISC = 32;

    static final int UNITS = 20;
    static final int STAGES = 33;

    /** A stage has an output weight for each unit, and then a bias. */
    static final int STAGE_SIZE = UNITS + 1;

    /** Weights are fixed-point numbers. These two constants stand for 1 in a row and in a stage. */
    static final int ROW_ONE = 128;

    static final int STAGE_ONE = 256;

    // A row is four longs, each packed with five units in "lanes" of 12 bits, so that one addition serves five.
    private static final int LONGS = 4;
    private static final int LANES = UNITS / LONGS;
    private static final int LANE_BITS = 12;
    private static final int LANE_MASK = (1 << LANE_BITS) - 1;
    private static final long TOP_BITS = 0x800800800800800L;

    /** After the array's header, this padding puts each row within one line of the processor's cache. */
    private static final int PADDING = 2;

    private final long[] rows = new long[PADDING + PatternShape.ROWS * LONGS];
    private final short[] stages;
    private final ProbCutSigma sigma;

    /**
     * Reads the stages as 16-bit numbers, and then a byte for each unit of each row. A row that mirrors an earlier one
     * is not in the buffer, and is copied.
     */
    Weights(ByteBuffer learnt, ProbCutSigma sigma) {
        this.sigma = sigma;
        this.stages = new short[STAGES * STAGE_SIZE];
        for (int i = 0; i < stages.length; i++) {
            stages[i] = learnt.getShort();
        }
        int[] canonicalRows = PatternShape.canonicalRows();
        for (int at = 0; at < PatternShape.ROWS * LONGS; at++) {
            int canonical = canonicalRows[at / LONGS] * LONGS + at % LONGS;
            rows[PADDING + at] = canonical < at ? rows[PADDING + canonical] : packed(learnt);
        }
    }

    static int stageOf(int empties) {
        return empties / 2;
    }

    ProbCutSigma sigma() {
        return sigma;
    }

    /**
     * Returns the value of the position that selects these rows, which are packed as by {@link PatternIndices#rows}.
     */
    int value(long[] selectedRows, int empties) {
        // Each unit starts at its lane's top bit, so that the bit ends up telling its sign.
        long first = TOP_BITS;
        long second = TOP_BITS;
        long third = TOP_BITS;
        long fourth = TOP_BITS;
        for (long three : selectedRows) {
            int a = PADDING + LONGS * PatternIndices.row(three, 0);
            int b = PADDING + LONGS * PatternIndices.row(three, 1);
            int c = PADDING + LONGS * PatternIndices.row(three, 2);
            first += rows[a] + rows[b] + rows[c];
            second += rows[a + 1] + rows[b + 1] + rows[c + 1];
            third += rows[a + 2] + rows[b + 2] + rows[c + 2];
            fourth += rows[a + 3] + rows[b + 3] + rows[c + 3];
        }
        int stage = stageOf(empties) * STAGE_SIZE;
        long sum = weightedSum(first, stage)
                + weightedSum(second, stage + LANES)
                + weightedSum(third, stage + 2 * LANES)
                + weightedSum(fourth, stage + 3 * LANES);
        return (int) ((sum / (ROW_ONE * ROW_ONE) + stages[stage + UNITS]) * DISC / STAGE_ONE);
    }

    private long weightedSum(long units, int firstWeight) {
        long positive = relu(units);
        long sum = 0;
        for (int lane = 0; lane < LANES; lane++) {
            long unit = positive >>> LANE_BITS * lane & LANE_MASK;
            sum += unit * unit * stages[firstWeight + lane];
        }
        return sum;
    }

    private static long relu(long units) {
        long signs = units & TOP_BITS;
        return units & signs - (signs >>> LANE_BITS - 1);
    }

    private static long packed(ByteBuffer learnt) {
        long units = 0;
        for (int lane = 0; lane < LANES; lane++) {
            units += (long) learnt.get() << LANE_BITS * lane;
        }
        return units;
    }
}
