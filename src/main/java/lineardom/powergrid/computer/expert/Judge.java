package lineardom.powergrid.computer.expert;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.util.Arrays;
import java.util.stream.IntStream;
import lineardom.io.UserError;

/**
 * Gives each seat its share of a prospect: mostly its chance to win. A small neural network turns each seat's
 * {@link Inputs} into a strength. Its weights are made by {@code Trainer}, from games against itself.
 */
final class Judge {
    static final int[] WIDTHS = {Inputs.COUNT, 96, 32, 1};

    /** How much of a result is the win. The rest is the margin, so that a lost game is still played sensibly. */
    private static final double FOR_THE_WIN = 0.7;

    /** In a margin: the cities powered that make one share e times another, and the money that counts as a city. */
    private static final double SPREAD = 1.5;

    private static final double MONEY_A_CITY = 100;

    /** By layer, then by input with the bias last, then by output. */
    private final float[][][] weights = blank();

    /** Holds the weights in the jar, so that they are read only when first asked for. */
    private static final class Trained {
        private static final Judge JUDGE = read();
    }

    static Judge trained() {
        return Trained.JUDGE;
    }

    static float[][][] blank() {
        return IntStream.range(1, WIDTHS.length)
                .mapToObj(layer -> new float[WIDTHS[layer - 1] + 1][WIDTHS[layer]])
                .toArray(float[][][]::new);
    }

    float[][][] weights() {
        return weights;
    }

    /** By seat. They add up to 1. */
    double[] sharesOf(Prospect prospect) {
        if (prospect.isLast()) {
            return resultOf(prospect);
        }
        float[][] rows = Inputs.of(prospect);
        double[] strengths = new double[rows.length];
        Arrays.setAll(strengths, seat -> layersOf(rows[seat])[weights.length][0]);
        return softmax(strengths);
    }

    /** The shares if the game ends with this round. */
    static double[] resultOf(Prospect prospect) {
        Forecast[] ends = Forecast.all(prospect);
        double[] shares = new double[ends.length];
        Arrays.setAll(shares, seat -> (ends[seat].powered() + ends[seat].money() / MONEY_A_CITY) / SPREAD);
        softmax(shares);
        Forecast best = Arrays.stream(ends)
                .reduce((one, other) -> other.beats(one) ? other : one)
                .orElseThrow();
        long winners = Arrays.stream(ends).filter(end -> !best.beats(end)).count();
        Arrays.setAll(
                shares,
                seat -> (1 - FOR_THE_WIN) * shares[seat] + (best.beats(ends[seat]) ? 0 : FOR_THE_WIN / winners));
        return shares;
    }

    /** The inputs, and each layer's outputs. A later layer reads a negative one as 0. */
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

    /** In place. The strict exponential gives the same game on every machine. */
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
    private static Judge read() {
        try (InputStream in = Judge.class.getResourceAsStream("weights.bin")) {
            FloatBuffer floats = ByteBuffer.wrap(in.readAllBytes()).asFloatBuffer();
            Judge judge = new Judge();
            Arrays.stream(judge.weights).flatMap(Arrays::stream).forEach(floats::get);
            return judge;
        } catch (IOException failure) {
            throw UserError.failed("read", "the weights in the jar", failure);
        }
    }
}
