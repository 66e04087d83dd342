package lineardom.powergrid.computer.expert;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.util.Arrays;
import java.util.stream.IntStream;
import lineardom.io.UserError;

/**
 * A small neural network that turns one seat's {@link Features} into a strength. A softmax over the strengths gives
 * each seat's <i>share</i>, which is its expected result: mostly the chance to win, and partly the margin. The weights
 * are made by {@code Trainer}, from games against itself.
 */
final class ValueNetwork {
    /** With its 16-byte header, a row of either hidden width fills whole 32-byte vectors, which is a little faster. */
    static final int[] WIDTHS = {Features.COUNT, 228, 36, 1};

    /**
     * The win makes up this part of a game's result. The margin makes up the rest, so that a lost game is still played
     * sensibly.
     */
    private static final double FOR_THE_WIN = 0.7;

    /**
     * The margin is a softmax with this temperature over the cities powered, in which {@link #MONEY_A_CITY} counts as
     * one city.
     */
    private static final double MARGIN_TEMPERATURE = 1.5;

    private static final double MONEY_A_CITY = 100;

    /** The indexes are the layer, the input (with the bias last) and the output. */
    private final float[][][] weights = blank();

    /** Holds the weights in the jar, so that they are read only when first asked for. */
    private static final class Trained {
        private static final ValueNetwork NETWORK = read();
    }

    static ValueNetwork trained() {
        return Trained.NETWORK;
    }

    static float[][][] blank() {
        return IntStream.range(1, WIDTHS.length)
                .mapToObj(layer -> new float[WIDTHS[layer - 1] + 1][WIDTHS[layer]])
                .toArray(float[][][]::new);
    }

    float[][][] weights() {
        return weights;
    }

    /** Returns a copy of a layer's biases, which are its outputs when every input is 0. */
    float[] biases(int layer) {
        return weights[layer][WIDTHS[layer]].clone();
    }

    /** Updates the first layer's sums for a change in each input. */
    void addToFirstLayer(float[] changes, float[] sums) {
        addWeightedRows(changes, weights[0], false, sums);
    }

    /** Finishes a forward pass from the first layer's sums. */
    float strengthOf(float[] firstSums) {
        float[] sums = firstSums;
        for (int layer = 1; layer < weights.length; layer++) {
            sums = outputsOf(sums, layer);
        }
        return sums[0];
    }

    /** Returns each seat's share if the game ends with this round. It comes from the forecast, not from the network. */
    static double[] resultOf(AfterState state) {
        RoundForecast[] ends = RoundForecast.all(state);
        double[] shares = new double[ends.length];
        Arrays.setAll(shares, seat -> (ends[seat].powered() + ends[seat].money() / MONEY_A_CITY) / MARGIN_TEMPERATURE);
        softmax(shares);
        FinalScore best = FinalScore.LOWEST;
        for (RoundForecast end : ends) {
            best = best.max(end.score());
        }
        int winners = 0;
        for (RoundForecast end : ends) {
            winners += best.beats(end.score()) ? 0 : 1;
        }
        for (int seat = 0; seat < shares.length; seat++) {
            double forTheWin = best.beats(ends[seat].score()) ? 0 : FOR_THE_WIN / winners;
            shares[seat] = (1 - FOR_THE_WIN) * shares[seat] + forTheWin;
        }
        return shares;
    }

    /** Makes a forward pass, and returns the inputs followed by each layer's outputs before the ReLU. */
    float[][] layersOf(float[] inputs) {
        float[][] layers = new float[WIDTHS.length][];
        layers[0] = inputs;
        for (int layer = 0; layer < weights.length; layer++) {
            layers[layer + 1] = outputsOf(layers[layer], layer);
        }
        return layers;
    }

    private float[] outputsOf(float[] in, int layer) {
        float[] out = biases(layer);
        addWeightedRows(in, weights[layer], layer > 0, out);
        return out;
    }

    /**
     * Adds each row, times its input, to {@code out}. If {@code rectified}, negative inputs count as 0. Much of the
     * computer's time is spent here, and four rows at a time take half as long.
     */
    private static void addWeightedRows(float[] in, float[][] rows, boolean rectified, float[] out) {
        int[] active = new int[in.length];
        int count = 0;
        for (int i = 0; i < in.length; i++) {
            active[count] = i;
            count += (rectified ? in[i] > 0 : in[i] != 0) ? 1 : 0;
        }
        for (; count >= 4; count -= 4) {
            float a = in[active[count - 1]];
            float b = in[active[count - 2]];
            float c = in[active[count - 3]];
            float d = in[active[count - 4]];
            float[] rowA = rows[active[count - 1]];
            float[] rowB = rows[active[count - 2]];
            float[] rowC = rows[active[count - 3]];
            float[] rowD = rows[active[count - 4]];
            for (int i = 0; i < out.length; i++) {
                out[i] += a * rowA[i] + b * rowB[i] + (c * rowC[i] + d * rowD[i]);
            }
        }
        while (count-- > 0) {
            addTimes(in[active[count]], rows[active[count]], out);
        }
    }

    static void addTimes(float factor, float[] row, float[] sums) {
        for (int i = 0; i < sums.length; i++) {
            sums[i] += factor * row[i];
        }
    }

    /** Works in place. The strict exponential gives the same game on every machine. */
    static double[] softmax(double[] strengths) {
        double total = 0;
        // The loop runs backwards because it subtracts element 0, which must change last.
        for (int i = strengths.length - 1; i >= 0; i--) {
            strengths[i] = StrictMath.exp(Math.max(-40, Math.min(40, strengths[i] - strengths[0])));
            total += strengths[i];
        }
        for (int i = 0; i < strengths.length; i++) {
            strengths[i] /= total;
        }
        return strengths;
    }

    /** Takes the weights in order, as 32-bit floats with the high byte first. */
    static ValueNetwork of(byte[] file) {
        FloatBuffer floats = ByteBuffer.wrap(file).asFloatBuffer();
        ValueNetwork network = new ValueNetwork();
        Arrays.stream(network.weights).flatMap(Arrays::stream).forEach(floats::get);
        if (floats.hasRemaining()) {
            throw new IllegalArgumentException("the weights are for a larger network");
        }
        return network;
    }

    private static ValueNetwork read() {
        try (InputStream in = ValueNetwork.class.getResourceAsStream("weights.bin")) {
            return of(in.readAllBytes());
        } catch (IOException failure) {
            throw UserError.failed("read", "the weights in the jar", failure);
        }
    }
}
