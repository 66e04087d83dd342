package lineardom.review;

/**
 * One move of a game, beside the best that could have been made.
 *
 * @param noise how far an estimate here is commonly off. A smaller loss may be no loss.
 */
public record ReviewRow(Scale scale, int number, String side, MoveValue played, MoveValue best, double noise) {
    /** A move that costs less of the chance of winning than this, as in a game that is long lost, did not matter. */
    private static final double LEAST_HARM = 0.05;

    /**
     * A move that is as good as any, to the tenth that is shown, is its own best. The best is proved only if both are.
     */
    public ReviewRow {
        MoveValue better = MoveValue.tenthsOf(played.value()) >= MoveValue.tenthsOf(best.value()) ? played : best;
        best = new MoveValue(better.move(), better.value(), played.exact() && best.exact(), better.line());
    }

    public boolean isAMistake() {
        boolean changedTheResult = isExact() && Math.signum(played.value()) < Math.signum(best.value());
        return changedTheResult || loss() > noise && harm() >= LEAST_HARM;
    }

    public String lossText() {
        return MoveValue.format(loss(), isExact()).substring(1);
    }

    /** Such as {@code Black is at +3.5; best is f4}. */
    public String outlook() {
        return side + " is at " + best.valueText() + "; best is " + best.move();
    }

    /** Answers a move that is tried here. The review's own values are used for the two moves that it has judged. */
    public String compare(MoveValue tried) {
        MoveValue known = tried.move().equals(best.move()) ? best : tried.move().equals(played.move()) ? played : tried;
        return MoveValue.tenthsOf(known.value()) >= MoveValue.tenthsOf(best.value())
                ? tried.move() + (known.exact() && isExact() ? " is" : " looks") + " as good as any: "
                        + known.valueText() + "."
                : tried.move() + " is worth " + known.valueText() + "; the best move, " + best.move() + ", is worth "
                        + best.valueText() + ".";
    }

    boolean isExact() {
        return played.exact() && best.exact();
    }

    /** The loss is worked out from the values as they are shown, so that a reader gets the same. */
    double loss() {
        return (MoveValue.tenthsOf(best.value()) - MoveValue.tenthsOf(played.value())) / 10.0;
    }

    /** How much of its maker's chance of winning the move gave away. */
    double harm() {
        return scale.chanceOfWinning(best.value()) - scale.chanceOfWinning(played.value());
    }

    /** The first side's lead with best play, before the move. */
    double leadBefore() {
        return side.equals(scale.firstSide()) ? best.value() : -best.value();
    }

    double leadAfter() {
        return side.equals(scale.firstSide()) ? played.value() : -played.value();
    }

    /** Such as {@code 12. g5}. */
    String name() {
        return number + ". " + played.move();
    }

    String textOf(MoveValue move) {
        return MoveValue.format(move.value(), isExact());
    }
}
