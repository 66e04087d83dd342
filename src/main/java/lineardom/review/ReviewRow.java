package lineardom.review;

/**
 * One row of a game's review: the move that was played, beside the best move in the same position. Both values are the
 * lead that the mover can expect. The <i>loss</i> is the difference between them, and decides whether the move is
 * called a mistake.
 *
 * @param number the number of the move, counted from 1
 * @param side the name of the side that moved, such as {@code Black}
 * @param noise the usual error of an estimate in this position. A smaller loss may not be a real one.
 */
public record ReviewRow(Scale scale, int number, String side, MoveValue played, MoveValue best, double noise) {
    /** An estimated loss is a mistake only if it costs this much of the chance of winning, so not in a lost game. */
    private static final double LEAST_CHANCE_LOST = 0.05;

    /**
     * If the played move is as good as the best one when both are rounded to tenths, it is shown as the best. The best
     * move's value counts as exact only if both values are.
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

    /** Returns the loss without a sign, such as {@code 8} or {@code 5.4}. */
    public String lossText() {
        return MoveValue.format(loss(), isExact()).substring(1);
    }

    /** Returns a phrase such as {@code Black is at +3.5; best is f4}. */
    public String outlook() {
        return side + " is at " + best.valueText() + "; best is " + best.move();
    }

    /**
     * Compares a move that the player has tried with the best one. A move in the review keeps the value shown there.
     */
    public String compare(MoveValue tried) {
        MoveValue known = tried;
        if (tried.move().equals(best.move())) {
            known = best;
        } else if (tried.move().equals(played.move())) {
            known = played;
        }
        return MoveValue.tenthsOf(known.value()) >= MoveValue.tenthsOf(best.value())
                ? tried.move() + (known.exact() && isExact() ? " is" : " looks") + " as good as any: "
                        + known.valueText() + "."
                : tried.move() + " is worth " + known.valueText() + "; the best move, " + best.move() + ", is worth "
                        + best.valueText() + ".";
    }

    boolean isExact() {
        return played.exact() && best.exact();
    }

    /** Returns the loss. It is worked out from the rounded values, so that the table's columns agree. */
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
