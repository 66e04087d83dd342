package lineardom.powergrid.computer.expert;

/** Collects the inputs of the {@link ValueNetwork} for one seat, in order. */
final class FeatureRow {
    /** Inputs are clipped to this many units, so that an unusual set-up cannot send them far from those trained on. */
    private static final float LIMIT = 2;

    private final float[] values;
    private int filled;

    FeatureRow() {
        this.values = new float[Features.COUNT];
    }

    FeatureRow(FeatureRow start) {
        this.values = start.values.clone();
        this.filled = start.filled;
    }

    void add(boolean fact) {
        values[filled++] = fact ? 1 : 0;
    }

    /**
     * Adds the amount in the given unit. Some amounts are added twice, in a small unit and a large one, so that both
     * a near miss and a wide gap can be seen.
     */
    void add(int amount, float unit) {
        float value = amount / unit;
        // This is faster than Math.min and Math.max, which must allow for NaN.
        values[filled++] = Math.abs(value) <= LIMIT ? value : Math.copySign(LIMIT, value);
    }

    float[] values() {
        if (filled != values.length) {
            throw new IllegalStateException("there are " + filled + " features, and not " + values.length);
        }
        return values;
    }
}
