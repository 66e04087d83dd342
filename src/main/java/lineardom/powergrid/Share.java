package lineardom.powergrid;

/**
 * The fraction of the given number of games that some players won. It is printed with a 95% confidence interval, which
 * is Wilson's score interval because that is sound even for few games and for shares near 0 or 1.
 */
record Share(double share, int games) {
    private static final double Z_FOR_95 = 1.96;

    @Override
    public String toString() {
        double correction = Z_FOR_95 * Z_FOR_95 / games;
        double middle = (share + correction / 2) / (1 + correction);
        double halfWidth = Math.sqrt(correction * share * (1 - share) + correction * correction / 4) / (1 + correction);
        return "%.1f%% of the wins (95%% interval %.1f%% to %.1f%%)"
                .formatted(100 * share, 100 * Math.max(0, middle - halfWidth), 100 * (middle + halfWidth));
    }
}
