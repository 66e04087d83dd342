package lineardom.powergrid.computer.expert;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Moves the judge's weights toward its lessons, by Adam on the cross-entropy of the shares. */
final class Descent {
    /** A batch is worked out in so many parts on any number of cores, so that the sums are always the same. */
    private static final int PARTS = 2;

    private static final float MOMENTUM = 0.9f;
    private static final float MEMORY = 0.999f;
    private static final float DECAY = 0.01f;

    private final Judge judge;
    private final float[][][][] slopes =
            Stream.generate(Judge::blank).limit(PARTS).toArray(float[][][][]::new);
    private final float[][][] means = Judge.blank();
    private final float[][][] squares = Judge.blank();
    private int steps;

    Descent(Judge judge) {
        this.judge = judge;
    }

    void learn(List<SelfPlay.Lesson> batch, float rate) {
        IntStream.range(0, PARTS).parallel().forEach(part -> {
            for (int i = part; i < batch.size(); i += PARTS) {
                addSlopes(batch.get(i), slopes[part]);
            }
        });
        float warmed = rate * (float) Math.sqrt(1 - StrictMath.pow(MEMORY, ++steps));
        float[][][] weights = judge.weights();
        for (int layer = 0; layer < weights.length; layer++) {
            for (int in = 0; in < weights[layer].length; in++) {
                float[] row = weights[layer][in];
                float[] mean = means[layer][in];
                float[] square = squares[layer][in];
                for (int out = 0; out < row.length; out++) {
                    // Never quite 0, since the smallest floats are very slow.
                    float slope = 1e-9f;
                    for (float[][][] part : slopes) {
                        slope += part[layer][in][out];
                        part[layer][in][out] = 0;
                    }
                    mean[out] = MOMENTUM * mean[out] + (1 - MOMENTUM) * slope;
                    square[out] = MEMORY * square[out] + (1 - MEMORY) * slope * slope;
                    row[out] -= warmed * (mean[out] / ((float) Math.sqrt(square[out]) + 1e-4f) + DECAY * row[out]);
                }
            }
        }
    }

    private void addSlopes(SelfPlay.Lesson lesson, float[][][] sums) {
        float[][][] weights = judge.weights();
        List<float[][]> seats = Stream.of(lesson.inputs()).map(judge::layersOf).toList();
        double[] shares = Judge.softmax(
                seats.stream().mapToDouble(layers -> layers[weights.length][0]).toArray());
        for (int seat = 0; seat < shares.length; seat++) {
            float[] errors = {(float) (shares[seat] - lesson.shares()[seat])};
            for (int layer = weights.length - 1; layer >= 0; layer--) {
                float[] in = seats.get(seat)[layer];
                float[] earlier = new float[in.length];
                Judge.addTimes(1, errors, sums[layer][in.length]);
                for (int i = 0; i < in.length; i++) {
                    if (layer == 0 ? in[i] != 0 : in[i] > 0) {
                        Judge.addTimes(in[i], errors, sums[layer][i]);
                        for (int out = 0; layer > 0 && out < errors.length; out++) {
                            earlier[i] += weights[layer][i][out] * errors[out];
                        }
                    }
                }
                errors = earlier;
            }
        }
    }
}
