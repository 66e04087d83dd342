package lineardom.othello.computer;

/**
 * The selectivity of a search to the end of the game. Every level but {@link #EXACT} uses ProbCut, which skips a
 * position when a shallow search puts it far outside the window.
 */
enum Certainty {
    ROUGH(0.7),
    LIKELY(1.2),
    NEARLY_SURE(1.9),
    EXACT(Double.POSITIVE_INFINITY);

    private final double deviations;

    Certainty(double deviations) {
        this.deviations = deviations;
    }

    /** A shallow value must be this many standard deviations outside the window for a cut. */
    double deviations() {
        return deviations;
    }
}
