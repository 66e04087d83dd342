package lineardom.powergrid.computer.expert;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.util.Arrays;
import java.util.stream.IntStream;
import lineardom.io.UserError;

/**
 * Gives each seat its share of an after-state: mostly its chance to win. A small neural network turns each seat's
 * {@link Features} into a strength. Its weights are made by {@code Trainer}, from games against itself.
 */
final class ValueNetwork {
    static final int[] WIDTHS = {Features.COUNT, 96, 32, 1};

    /**
     * The win makes up this part of a game's result. The margin makes up the rest, so that a lost game is still played
     * sensibly.
     */
    private static final double FOR_THE_WIN = 0.7;

    /**
     * The margin is a softmax with this temperature over the cities powered, in which {@link #MONEY_A_CITY} counts as
     * one city.
     */
    private static final double SPREAD = 1.5;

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

    /** Returns each seat's share. The shares add up to 1. */
    double[] sharesOf(AfterState state) {
        if (state.isLast()) {
            return resultOf(state);
        }
        float[][] rows = Features.of(state);
        double[] strengths = new double[rows.length];
        Arrays.setAll(strengths, seat -> layersOf(rows[seat])[weights.length][0]);
        return softmax(strengths);
    }

    /** Returns each seat's share if the game ends with this round. This is worked out, and not estimated. */
    static double[] resultOf(AfterState state) {
        RoundForecast[] ends = RoundForecast.all(state);
        double[] shares = new double[ends.length];
        Arrays.setAll(shares, seat -> (ends[seat].powered() + ends[seat].money() / MONEY_A_CITY) / SPREAD);
        softmax(shares);
        RoundForecast best = Arrays.stream(ends)
                .reduce((one, other) -> other.beats(one) ? other : one)
                .orElseThrow();
        long winners = Arrays.stream(ends).filter(end -> !best.beats(end)).count();
        Arrays.setAll(
                shares,
                seat -> (1 - FOR_THE_WIN) * shares[seat] + (best.beats(ends[seat]) ? 0 : FOR_THE_WIN / winners));
        return shares;
    }

    /** Makes a forward pass, and returns the inputs followed by each layer's outputs before the ReLU. */
    float[][] layersOf(float[] inputs) {
        float[][] layers = new float[WIDTHS.length][];
        layers[0] = inputs;
        for (int layer = 0; layer < weights.length; layer++) {
            layers[layer + 1] = outputsOf(layers[layer], weights[layer], layer > 0);
        }
        return layers;
    }

    /** Most of the computer's time is spent here, and four rows at a time take half as long. */
    private static float[] outputsOf(float[] in, float[][] rows, boolean rectified) {
        float[] out = rows[in.length].clone();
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
        return out;
    }

    static void addTimes(float factor, float[] row, float[] sums) {
        for (int i = 0; i < sums.length; i++) {
            sums[i] += factor * row[i];
        }
    }

    /** Works in place. The strict exponential gives the same game on every machine. */
    static double[] softmax(double[] strengths) {
        double total = 0;
        for (int i = strengths.length - 1; i >= 0; i--) {
            strengths[i] = StrictMath.exp(Math.max(-40, Math.min(40, strengths[i] - strengths[0])));
            total += strengths[i];
        }
        for (int i = 0; i < strengths.length; i++) {
            strengths[i] /= total;
        }
        return strengths;
    }

    /** The file is the weights in order, as 32-bit floats, high byte first. */
    private static ValueNetwork read() {
        try (InputStream in = ValueNetwork.class.getResourceAsStream("weights.bin")) {
            FloatBuffer floats = ByteBuffer.wrap(in.readAllBytes()).asFloatBuffer();
            ValueNetwork network = new ValueNetwork();
            Arrays.stream(network.weights).flatMap(Arrays::stream).forEach(floats::get);
            return network;
        } catch (IOException failure) {
            throw UserError.failed("read", "the weights in the jar", failure);
        }
    }
}
