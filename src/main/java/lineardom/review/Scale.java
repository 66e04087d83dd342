package lineardom.review;

/**
 * How one game's review is worded, and what a lead means in it.
 *
 * @param unit what values count, such as {@code discs}
 * @param clearLead a lead that wins about three games in four
 */
public record Scale(String firstSide, String secondSide, String unit, double clearLead) {
    /** The logistic curve turns a lead into a chance of winning. */
    double chanceOfWinning(double lead) {
        return 1 / (1 + Math.exp(-lead / clearLead));
    }
}
