package lineardom.powergrid;

/**
 * A share of the wins in so many games. Its interval is Wilson's, which holds for few games and for shares near 0 or
 * 1.
 */
record Share(double share, int games) {
    private static final double Z_FOR_95 = 1.96;

    @Override
    public String toString() {
        double spare = Z_FOR_95 * Z_FOR_95 / games;
        double middle = (share + spare / 2) / (1 + spare);
        double reach = Math.sqrt(spare * share * (1 - share) + spare * spare / 4) / (1 + spare);
        return "%.1f%% of the wins (95%% interval %.1f%% to %.1f%%)"
                .formatted(100 * share, 100 * Math.max(0, middle - reach), 100 * (middle + reach));
    }
}
