package lineardom.othello.computer;

/**
 * How sure an endgame search must be of its result, which engines call selectivity. Every level but {@link #EXACT}
 * gains speed by ProbCut: it skips a position when a shallow search puts it far outside the alpha-beta window.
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
