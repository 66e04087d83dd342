package lineardom.othello.computer;

import java.nio.ByteBuffer;

/**
 * What the trainer has learnt: a network of one hidden layer. Each row adds to every unit; a unit that ends above zero
 * is squared, and counts for as much as the stage of the game says.
 */
final class Weights {
    /** Values are in these parts of a disc. */
    static final int DISC = 32;

    static final int UNITS = 20;
    static final int STAGES = 33;

    /** A stage has a weight for each unit, and then a constant. */
    static final int STAGE_SIZE = UNITS + 1;

    /** What stands for 1 in a row, and in a stage. */
    static final int ROW_ONE = 128;

    static final int STAGE_ONE = 256;

    // A row is four longs of five units each, so that one addition serves five.
    private static final int LONGS = 4;
    private static final int LANES = UNITS / LONGS;
    private static final int LANE_BITS = 12;
    private static final int LANE = (1 << LANE_BITS) - 1;
    private static final long TOP_BITS = 0x800800800800800L;

    /** With the array's header, this many longs put each row within one line of the processor's cache. */
    private static final int FIRST = 2;

    private final long[] rows = new long[FIRST + Shape.ROWS * LONGS];
    private final short[] stages;
    private final Spreads spreads;

    /** The stages as 16-bit numbers, then a byte for each unit of each row that has no earlier twin. */
    Weights(ByteBuffer learnt, Spreads spreads) {
        this.spreads = spreads;
        this.stages = new short[STAGES * STAGE_SIZE];
        for (int i = 0; i < stages.length; i++) {
            stages[i] = learnt.getShort();
        }
        int[] twins = Shape.twins();
        for (int at = 0; at < Shape.ROWS * LONGS; at++) {
            int twin = twins[at / LONGS] * LONGS + at % LONGS;
            rows[FIRST + at] = twin < at ? rows[FIRST + twin] : packed(learnt);
        }
    }

    static int stageOf(int empties) {
        return empties / 2;
    }

    Spreads spreads() {
        return spreads;
    }

    /** Of the position that picks these rows, as {@link Patterns#rows} packs them. */
    int value(long[] picked, int empties) {
        // Each unit starts at its lane's top bit, so that the bit ends up telling its sign.
        long first = TOP_BITS;
        long second = TOP_BITS;
        long third = TOP_BITS;
        long fourth = TOP_BITS;
        for (long three : picked) {
            int a = FIRST + LONGS * Patterns.row(three, 0);
            int b = FIRST + LONGS * Patterns.row(three, 1);
            int c = FIRST + LONGS * Patterns.row(three, 2);
            first += rows[a] + rows[b] + rows[c];
            second += rows[a + 1] + rows[b + 1] + rows[c + 1];
            third += rows[a + 2] + rows[b + 2] + rows[c + 2];
            fourth += rows[a + 3] + rows[b + 3] + rows[c + 3];
        }
        int stage = stageOf(empties) * STAGE_SIZE;
        long sum = weighed(first, stage)
                + weighed(second, stage + LANES)
                + weighed(third, stage + 2 * LANES)
                + weighed(fourth, stage + 3 * LANES);
        return (int) ((sum / (ROW_ONE * ROW_ONE) + stages[stage + UNITS]) * DISC / STAGE_ONE);
    }

    private long weighed(long units, int firstWeight) {
        long positive = withoutNegatives(units);
        long sum = 0;
        for (int lane = 0; lane < LANES; lane++) {
            long unit = positive >>> LANE_BITS * lane & LANE;
            sum += unit * unit * stages[firstWeight + lane];
        }
        return sum;
    }

    private static long withoutNegatives(long units) {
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
