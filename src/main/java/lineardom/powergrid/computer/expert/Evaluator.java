package lineardom.powergrid.computer.expert;

import java.util.Arrays;

/**
 * Values a series of similar after-states with the {@link ValueNetwork}. The plans for one turn differ in few
 * features, so the first layer's sums are kept and updated by the differences, as in a chess program's NNUE. Rounding
 * makes a value depend very slightly on those before it, so each decision gets a new evaluator.
 */
final class Evaluator {
    private final ValueNetwork network;

    /** By seat, the last inputs and the first layer's sums for them. */
    private final float[][] inputs;

    private final float[][] sums;

    Evaluator(ValueNetwork network, int seats) {
        this.network = network;
        this.inputs = new float[seats][Features.COUNT];
        this.sums = new float[seats][];
        Arrays.setAll(sums, seat -> network.biases(0));
    }

    /** Returns each seat's share, which is mostly its chance to win. The shares add up to 1. */
    double[] sharesOf(AfterState state) {
        if (state.endsTheGame()) {
            return ValueNetwork.resultOf(state);
        }
        float[][] rows = Features.of(state);
        double[] strengths = new double[rows.length];
        for (int seat = 0; seat < rows.length; seat++) {
            float[] changes = inputs[seat];
            for (int i = 0; i < changes.length; i++) {
                changes[i] = rows[seat][i] - changes[i];
            }
            network.addToFirstLayer(changes, sums[seat]);
            inputs[seat] = rows[seat];
            strengths[seat] = network.strengthOf(sums[seat]);
        }
        return ValueNetwork.softmax(strengths);
    }
}
