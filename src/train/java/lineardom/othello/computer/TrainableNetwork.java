package lineardom.othello.computer;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;

/**
 * The evaluation network of {@link Weights} in floating point, which is trained by stochastic gradient descent on the
 * Huber loss. Each feature of a position selects a row of weights, and the rows are summed into the hidden units. Each
 * stage of the game has its own output weights. {@link #bytes} rounds the result to the form that the game loads.
 */
final class TrainableNetwork {
    private static final int UNITS = Weights.UNITS;

    /** An output of 1 stands for this many discs, which keeps the hidden units near 1. */
    private static final float SCALE = 16;

    /** Errors are clipped to this size, since a larger one is mostly a tactical trap that no evaluation can see. */
    private static final float MAX_ERROR = 10 / SCALE;

    /** A row that more than this share of the samples select takes smaller steps, or its noise would swamp the rest. */
    private static final double COMMON_ROW_SHARE = 3e-4;

    private static final float STAGE_RATE_FACTOR = 0.04f;
    /** The share of the samples that select each row is estimated from at most this many. */
    private static final int SAMPLES_TO_COUNT = 1_000_000;

    private final Network network;
    private final int[] canonicalRows = PatternShape.canonicalRows();
    private final float[] rows = new float[PatternShape.ROWS * UNITS];
    private final float[][] stages = new float[Weights.STAGES][Weights.STAGE_SIZE];
    private final float[] units = new float[UNITS];
    private final float[] steps = new float[PatternShape.ROWS];
    private final Map<Long, RowFinder> rowFinders = new HashMap<>();

    /**
     * Finds the rows that a position selects. For the usual network, a pattern that covers an unplayable square is
     * frozen, because it reads that square as empty and would spoil the weights for the open board.
     */
    private record RowFinder(PatternIndices patterns, BitSet frozen) {
        static RowFinder of(Network network, long unplayable) {
            PatternLayout layout = PatternLayout.of(unplayable);
            BitSet frozen = new BitSet();
            for (int index = 0; index < layout.groups().size(); index++) {
                PatternLayout.Group group = layout.groups().get(index);
                frozen.set(
                        index,
                        network == Network.USUAL
                                && PatternShape.OF_EVERY_BOARD.contains(group.shape())
                                && IntStream.of(group.squares()).anyMatch(square -> (unplayable >>> square & 1) != 0));
            }
            return new RowFinder(new PatternIndices(layout), frozen);
        }
    }

    /**
     * Starts the usual network, with half of the units for the mover and half against. Random weights in the mobility
     * rows break the symmetry between the units.
     */
    TrainableNetwork(Random random) {
        this.network = Network.USUAL;
        for (float[] stage : stages) {
            for (int unit = 0; unit < UNITS; unit++) {
                stage[unit] = unit % 2 == 0 ? 0.35f : -0.35f;
            }
        }
        Arrays.fill(rows, PatternShape.EMPTIES * UNITS, PatternShape.OWN_MOVES * UNITS, 0.2f);
        for (int at = PatternShape.OWN_MOVES * UNITS; at < PatternShape.OWN_STABLE * UNITS; at++) {
            rows[at] = (float) random.nextGaussian(0, 0.05);
        }
    }

    /** Starts the network for boards with unplayable squares from the usual network's {@link #bytes}. */
    TrainableNetwork(ByteBuffer usual) {
        this.network = Network.WALLED;
        for (float[] stage : stages) {
            for (int at = 0; at < stage.length; at++) {
                stage[at] = usual.getShort() / (SCALE * Weights.STAGE_ONE);
            }
        }
        for (int at = 0; at < rows.length; at++) {
            if (canonicalRows[at / UNITS] == at / UNITS) {
                rows[at] = (float) usual.get() / Weights.ROW_ONE;
            }
        }
    }

    /** Trains for one epoch, in which the learning rate goes linearly from {@code firstRate} to {@code lastRate}. */
    void learn(List<Sample> samples, Random random, double firstRate, double lastRate) {
        Collections.shuffle(samples, random);
        int counted = Math.min(SAMPLES_TO_COUNT, samples.size());
        int[] seen = new int[PatternShape.ROWS];
        samples.subList(0, counted)
                .forEach(sample -> IntStream.of(rowsOf(sample)).forEach(row -> seen[row]++));
        for (int row = PatternShape.NO_ROW + 1; row < steps.length; row++) {
            steps[row] = (float) StrictMath.pow(1 + seen[row] / (COMMON_ROW_SHARE * counted), -0.7);
        }
        for (int i = 0; i < samples.size(); i++) {
            learn(samples.get(i), (float) (firstRate + (lastRate - firstRate) * i / samples.size()));
        }
    }

    /** Returns the quantised weights, in the form that {@link Weights} reads. */
    ByteBuffer bytes() {
        ByteBuffer bytes = ByteBuffer.allocate(2 * Weights.STAGES * Weights.STAGE_SIZE + rows.length);
        for (float[] stage : stages) {
            for (float weight : stage) {
                bytes.putShort((short) Math.round(weight * SCALE * Weights.STAGE_ONE));
            }
        }
        for (int at = 0; at < rows.length; at++) {
            if (canonicalRows[at / UNITS] == at / UNITS) {
                bytes.put((byte)
                        Math.max(Byte.MIN_VALUE, Math.min(Byte.MAX_VALUE, Math.round(rows[at] * Weights.ROW_ONE))));
            }
        }
        return bytes.flip();
    }

    private void learn(Sample sample, float rate) {
        int[] selected = rowsOf(sample);
        float[] stage = stages[Weights.stageOf(Long.bitCount(sample.empty()))];
        float error = Math.max(-MAX_ERROR, Math.min(MAX_ERROR, sample.value() / SCALE - output(selected, stage)));
        stage[UNITS] += STAGE_RATE_FACTOR * rate * error;
        for (int unit = 0; unit < UNITS; unit++) {
            float active = units[unit];
            units[unit] = rate * error * stage[unit] * 2 * active;
            stage[unit] += STAGE_RATE_FACTOR * rate * error * active * active;
        }
        BitSet frozen = rowFinderOf(sample).frozen();
        for (int i = 0; i < selected.length; i++) {
            float step = frozen.get(i) ? 0 : steps[selected[i]];
            for (int unit = 0; unit < UNITS; unit++) {
                rows[selected[i] * UNITS + unit] += step * units[unit];
            }
        }
    }

    /** Runs the forward pass, and leaves the activations in {@link #units}, not yet squared, for backpropagation. */
    private float output(int[] selected, float[] stage) {
        // Four sums at a time stay in registers.
        for (int unit = 0; unit < UNITS; unit += 4) {
            float first = 0;
            float second = 0;
            float third = 0;
            float fourth = 0;
            for (int row : selected) {
                first += rows[row * UNITS + unit];
                second += rows[row * UNITS + unit + 1];
                third += rows[row * UNITS + unit + 2];
                fourth += rows[row * UNITS + unit + 3];
            }
            units[unit] = first;
            units[unit + 1] = second;
            units[unit + 2] = third;
            units[unit + 3] = fourth;
        }
        float output = stage[UNITS];
        for (int unit = 0; unit < UNITS; unit++) {
            units[unit] = Math.max(0, units[unit]);
            output += stage[unit] * units[unit] * units[unit];
        }
        return output;
    }

    private int[] rowsOf(Sample sample) {
        PatternIndices patterns = rowFinderOf(sample).patterns();
        patterns.set(sample.own(), sample.opposing());
        long[] packed = patterns.rows(0, sample.own(), sample.opposing(), sample.empty());
        int[] selected = new int[PatternIndices.LANES * packed.length];
        for (int i = 0; i < selected.length; i++) {
            selected[i] = canonicalRows[PatternIndices.row(packed[i / PatternIndices.LANES], i % PatternIndices.LANES)];
        }
        return selected;
    }

    private RowFinder rowFinderOf(Sample sample) {
        return rowFinders.computeIfAbsent(sample.board().unplayable(), unplayable -> RowFinder.of(network, unplayable));
    }
}
