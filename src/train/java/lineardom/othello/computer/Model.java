package lineardom.othello.computer;

import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;

/**
 * The weights as they are learnt, by stochastic gradient descent on the squared error. Each is a part that all knots
 * share plus a part of its own, so that a state which is rare at one stage borrows from the others.
 */
final class Model {
    private static final int PARTS = Weights.KNOTS + 1;
    private static final int SHARED = Weights.KNOTS;

    /** A weight that is seen this often in a pass has its step halved, since its noise would swamp the rest. */
    private static final double COMMON = 2000;

    private final float[] parts = new float[Patterns.WEIGHTS * PARTS];
    private final Map<Long, Patterns> patterns = new HashMap<>();

    /** One pass for each rate. */
    void learn(List<Sample> samples, Random random, double... rates) {
        int[] seen = new int[Patterns.WEIGHTS];
        samples.forEach(sample -> Arrays.stream(weightsOf(sample)).forEach(weight -> seen[weight]++));
        for (double rate : rates) {
            float[] steps = new float[seen.length];
            for (int weight = 0; weight < steps.length; weight++) {
                steps[weight] = (float) (rate / Math.sqrt(1 + 3 * seen[weight] / COMMON));
            }
            Collections.shuffle(samples, random);
            samples.forEach(sample -> learn(sample, steps));
        }
    }

    /** How far the estimate falls short of the label, in discs. */
    float errorOn(Sample sample) {
        return errorOn(sample, weightsOf(sample));
    }

    short[] knots() {
        short[] knots = new short[Weights.KNOTS * Patterns.WEIGHTS];
        for (int at = 0; at < knots.length; at++) {
            int weight = at % Patterns.WEIGHTS * PARTS;
            knots[at] =
                    (short) Math.round(Weights.DISC * (parts[weight + SHARED] + parts[weight + at / Patterns.WEIGHTS]));
        }
        return knots;
    }

    private void learn(Sample sample, float[] steps) {
        int[] weights = weightsOf(sample);
        float error = errorOn(sample, weights);
        int knot = knotOf(sample);
        float past = pastKnot(sample);
        for (int weight : weights) {
            float step = steps[weight] * error;
            parts[weight * PARTS + SHARED] += step / 2;
            parts[weight * PARTS + knot] += step * (1 - past);
            parts[weight * PARTS + knot + 1] += step * past;
        }
    }

    private float errorOn(Sample sample, int[] weights) {
        int knot = knotOf(sample);
        float past = pastKnot(sample);
        float error = sample.value();
        for (int weight : weights) {
            error -= parts[weight * PARTS + SHARED]
                    + (1 - past) * parts[weight * PARTS + knot]
                    + past * parts[weight * PARTS + knot + 1];
        }
        return error;
    }

    private int[] weightsOf(Sample sample) {
        int[] slots = patterns.computeIfAbsent(~(sample.own() | sample.opposing() | sample.empty()), Patterns::new)
                .slotsOf(sample.own(), sample.opposing(), sample.empty());
        Arrays.setAll(slots, i -> Patterns.WEIGHT_OF_SLOT[slots[i]]);
        return slots;
    }

    private static int knotOf(Sample sample) {
        return Weights.stageOf(Long.bitCount(sample.empty())) / Weights.STAGES_A_KNOT;
    }

    private static float pastKnot(Sample sample) {
        return (float) (Weights.stageOf(Long.bitCount(sample.empty())) % Weights.STAGES_A_KNOT) / Weights.STAGES_A_KNOT;
    }
}
