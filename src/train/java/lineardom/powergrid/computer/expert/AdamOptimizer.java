package lineardom.powergrid.computer.expert;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Moves the network's weights toward the training examples, by Adam on the cross-entropy of the shares. */
final class AdamOptimizer {
    /**
     * A batch is split into this many parts on any number of cores, so that the floating-point sums are always the
     * same.
     */
    private static final int PARTS = 2;

    private static final float BETA_1 = 0.9f;
    private static final float BETA_2 = 0.999f;
    private static final float WEIGHT_DECAY = 0.01f;

    private final ValueNetwork network;
    private final float[][][][] gradients =
            Stream.generate(ValueNetwork::blank).limit(PARTS).toArray(float[][][][]::new);
    private final float[][][] means = ValueNetwork.blank();
    private final float[][][] squares = ValueNetwork.blank();
    private int steps;

    AdamOptimizer(ValueNetwork network) {
        this.network = network;
    }

    void learn(List<SelfPlay.Example> batch, float rate) {
        IntStream.range(0, PARTS).parallel().forEach(part -> {
            for (int i = part; i < batch.size(); i += PARTS) {
                addGradients(batch.get(i), gradients[part]);
            }
        });
        float correctedRate = rate * (float) Math.sqrt(1 - StrictMath.pow(BETA_2, ++steps));
        float[][][] weights = network.weights();
        for (int layer = 0; layer < weights.length; layer++) {
            for (int in = 0; in < weights[layer].length; in++) {
                float[] row = weights[layer][in];
                float[] mean = means[layer][in];
                float[] square = squares[layer][in];
                for (int out = 0; out < row.length; out++) {
                    // Never quite 0, since the smallest floats are very slow.
                    float gradient = 1e-9f;
                    for (float[][][] part : gradients) {
                        gradient += part[layer][in][out];
                        part[layer][in][out] = 0;
                    }
                    mean[out] = BETA_1 * mean[out] + (1 - BETA_1) * gradient;
                    square[out] = BETA_2 * square[out] + (1 - BETA_2) * gradient * gradient;
                    row[out] -= correctedRate
                            * (mean[out] / ((float) Math.sqrt(square[out]) + 1e-4f) + WEIGHT_DECAY * row[out]);
                }
            }
        }
    }

    private void addGradients(SelfPlay.Example example, float[][][] sums) {
        float[][][] weights = network.weights();
        List<float[][]> seats =
                Stream.of(example.inputs()).map(network::layersOf).toList();
        double[] shares = ValueNetwork.softmax(
                seats.stream().mapToDouble(layers -> layers[weights.length][0]).toArray());
        for (int seat = 0; seat < shares.length; seat++) {
            float[] errors = {(float) (shares[seat] - example.shares()[seat])};
            for (int layer = weights.length - 1; layer >= 0; layer--) {
                float[] in = seats.get(seat)[layer];
                float[] earlier = new float[in.length];
                ValueNetwork.addTimes(1, errors, sums[layer][in.length]);
                for (int i = 0; i < in.length; i++) {
                    if (layer == 0 ? in[i] != 0 : in[i] > 0) {
                        ValueNetwork.addTimes(in[i], errors, sums[layer][i]);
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
