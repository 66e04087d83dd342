package lineardom.review;

/**
 * One move of a game, beside the best that could have been made.
 *
 * @param noise the usual error of an estimate here. A smaller loss may not be a real one.
 */
public record ReviewRow(Scale scale, int number, String side, MoveValue played, MoveValue best, double noise) {
    /** A move that loses less than this of the chance of winning, as in a game long lost, is not called a mistake. */
    private static final double LEAST_CHANCE_LOST = 0.05;

    /**
     * Makes the played move the best one too if it is as good, to the tenth that is shown. The best move's value counts
     * as exact only if both values are.
     */
    public ReviewRow {
        MoveValue better = MoveValue.tenthsOf(played.value()) >= MoveValue.tenthsOf(best.value()) ? played : best;
        best = new MoveValue(better.move(), better.value(), played.exact() && best.exact(), better.line());
    }

    public boolean isAMistake() {
        boolean changedTheResult = isExact() && Math.signum(played.value()) < Math.signum(best.value());
        boolean lostClearly = loss() > noise && winningChanceLost() >= LEAST_CHANCE_LOST;
        return changedTheResult || lostClearly;
    }

    public String lossText() {
        return MoveValue.format(loss(), isExact()).substring(1);
    }

    /** Returns a phrase such as {@code Black is at +3.5; best is f4}. */
    public String outlook() {
        return side + " is at " + best.valueText() + "; best is " + best.move();
    }

    /** Compares a tried move with the best one. The two moves that the review has judged keep its values. */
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

    /** Returns how much of its player's chance of winning the move gave away. */
    double winningChanceLost() {
        return scale.chanceOfWinning(best.value()) - scale.chanceOfWinning(played.value());
    }

    /** Returns the first side's lead under best play, before the move. */
    double leadBefore() {
        return side.equals(scale.firstSide()) ? best.value() : -best.value();
    }

    double leadAfter() {
        return side.equals(scale.firstSide()) ? played.value() : -played.value();
    }

    /** Returns the move with its number, such as {@code 12. g5}. */
    String name() {
        return number + ". " + played.move();
    }

    String textOf(MoveValue move) {
        return MoveValue.format(move.value(), isExact());
    }
}
