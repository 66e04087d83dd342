package lineardom.othello.computer;

/** How sure a search to the end of the game is. All but the last skip what a shallow search says is hopeless. */
enum Certainty {
    ROUGH(0.7),
    LIKELY(1.2),
    NEARLY_SURE(1.9),
    EXACT(Double.POSITIVE_INFINITY);

    private final double deviations;

    Certainty(double deviations) {
        this.deviations = deviations;
    }

    /** How many standard deviations outside the window a shallow value must be. */
    double deviations() {
        return deviations;
    }
}
