package lineardom.review;

/**
 * What a review needs to know about a game: the names of its sides, the unit of its scores, and how large a lead is.
 *
 * @param unit what the scores count, such as {@code discs}
 * @param clearLead a lead that wins about three games in four
 */
public record Scale(String firstSide, String secondSide, String unit, double clearLead) {
    /** Turns a lead into a chance of winning, by the logistic curve. */
    double chanceOfWinning(double lead) {
        return 1 / (1 + Math.exp(-lead / clearLead));
    }
}
