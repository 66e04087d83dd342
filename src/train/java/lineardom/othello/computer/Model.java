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

/** The network of {@link Weights} as it is learnt, by stochastic gradient descent on the squared error. */
final class Model {
    private static final int UNITS = Weights.UNITS;

    /** The network's output is in so many discs, which keeps its units near 1. */
    private static final float SCALE = 16;

    /** A larger error pulls no harder, since it is mostly a trap that no evaluation sees. */
    private static final float WORST = 10 / SCALE;

    /** A row that more than this share of the samples pick takes shorter steps, or its noise would swamp the rest. */
    private static final double COMMON = 3e-4;

    private static final float STAGE_STEP = 0.04f;
    private static final int COUNTED = 1_000_000;

    private final Network network;
    private final int[] twins = Shape.twins();
    private final float[] rows = new float[Shape.ROWS * UNITS];
    private final float[][] stages = new float[Weights.STAGES][Weights.STAGE_SIZE];
    private final float[] units = new float[UNITS];
    private final float[] steps = new float[Shape.ROWS];
    private final Map<Long, Reader> readers = new HashMap<>();

    /** Finds a board's rows. The open board's network is not taught one that reads a wall as an empty square. */
    private record Reader(Patterns patterns, BitSet untaught) {
        static Reader of(Network network, long unplayable) {
            Layout layout = Layout.of(unplayable);
            BitSet untaught = new BitSet();
            for (int index = 0; index < layout.groups().size(); index++) {
                Layout.Group group = layout.groups().get(index);
                untaught.set(
                        index,
                        network == Network.USUAL
                                && Shape.OF_EVERY_BOARD.contains(group.shape())
                                && IntStream.of(group.squares()).anyMatch(square -> (unplayable >>> square & 1) != 0));
            }
            return new Reader(new Patterns(layout), untaught);
        }
    }

    /** Half of the units start for the mover and half against. Noise in the short tables tells them apart. */
    Model(Random random) {
        this.network = Network.USUAL;
        for (float[] stage : stages) {
            for (int unit = 0; unit < UNITS; unit++) {
                stage[unit] = unit % 2 == 0 ? 0.35f : -0.35f;
            }
        }
        Arrays.fill(rows, Shape.EMPTIES * UNITS, Shape.OWN_MOVES * UNITS, 0.2f);
        for (int at = Shape.OWN_MOVES * UNITS; at < Shape.OWN_STABLE * UNITS; at++) {
            rows[at] = (float) random.nextGaussian(0, 0.05);
        }
    }

    /** The network for walls, which starts from the usual one's {@link #bytes}. */
    Model(ByteBuffer usual) {
        this.network = Network.WALLED;
        for (float[] stage : stages) {
            for (int at = 0; at < stage.length; at++) {
                stage[at] = usual.getShort() / (SCALE * Weights.STAGE_ONE);
            }
        }
        for (int at = 0; at < rows.length; at++) {
            if (twins[at / UNITS] == at / UNITS) {
                rows[at] = (float) usual.get() / Weights.ROW_ONE;
            }
        }
    }

    /** One pass, in which the length of a step goes from the first rate to the last. */
    void learn(List<Sample> samples, Random random, double firstRate, double lastRate) {
        Collections.shuffle(samples, random);
        int counted = Math.min(COUNTED, samples.size());
        int[] seen = new int[Shape.ROWS];
        samples.subList(0, counted)
                .forEach(sample -> IntStream.of(rowsOf(sample)).forEach(row -> seen[row]++));
        for (int row = Shape.NO_ROW + 1; row < steps.length; row++) {
            steps[row] = (float) StrictMath.pow(1 + seen[row] / (COMMON * counted), -0.7);
        }
        for (int i = 0; i < samples.size(); i++) {
            learn(samples.get(i), (float) (firstRate + (lastRate - firstRate) * i / samples.size()));
        }
    }

    /** As {@link Weights} reads them. */
    ByteBuffer bytes() {
        ByteBuffer bytes = ByteBuffer.allocate(2 * Weights.STAGES * Weights.STAGE_SIZE + rows.length);
        for (float[] stage : stages) {
            for (float weight : stage) {
                bytes.putShort((short) Math.round(weight * SCALE * Weights.STAGE_ONE));
            }
        }
        for (int at = 0; at < rows.length; at++) {
            if (twins[at / UNITS] == at / UNITS) {
                bytes.put((byte)
                        Math.max(Byte.MIN_VALUE, Math.min(Byte.MAX_VALUE, Math.round(rows[at] * Weights.ROW_ONE))));
            }
        }
        return bytes.flip();
    }

    private void learn(Sample sample, float rate) {
        int[] picked = rowsOf(sample);
        float[] stage = stages[Weights.stageOf(Long.bitCount(sample.empty()))];
        float error = Math.max(-WORST, Math.min(WORST, sample.value() / SCALE - output(picked, stage)));
        stage[UNITS] += STAGE_STEP * rate * error;
        for (int unit = 0; unit < UNITS; unit++) {
            float active = units[unit];
            units[unit] = rate * error * stage[unit] * 2 * active;
            stage[unit] += STAGE_STEP * rate * error * active * active;
        }
        BitSet untaught = readerOf(sample).untaught();
        for (int i = 0; i < picked.length; i++) {
            float step = untaught.get(i) ? 0 : steps[picked[i]];
            for (int unit = 0; unit < UNITS; unit++) {
                rows[picked[i] * UNITS + unit] += step * units[unit];
            }
        }
    }

    /** Leaves the units as they are before the squaring. */
    private float output(int[] picked, float[] stage) {
        // Four sums at a time stay in registers.
        for (int unit = 0; unit < UNITS; unit += 4) {
            float first = 0;
            float second = 0;
            float third = 0;
            float fourth = 0;
            for (int row : picked) {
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
        Patterns patterns = readerOf(sample).patterns();
        patterns.set(sample.own(), sample.opposing());
        long[] packed = patterns.rows(0, sample.own(), sample.opposing(), sample.empty());
        int[] picked = new int[Patterns.LANES * packed.length];
        for (int i = 0; i < picked.length; i++) {
            picked[i] = twins[Patterns.row(packed[i / Patterns.LANES], i % Patterns.LANES)];
        }
        return picked;
    }

    private Reader readerOf(Sample sample) {
        return readers.computeIfAbsent(sample.board().unplayable(), unplayable -> Reader.of(network, unplayable));
    }
}
