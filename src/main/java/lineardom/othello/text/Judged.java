package lineardom.othello.text;

import lineardom.othello.computer.Expert;
import lineardom.othello.computer.GameAnalysis;
import lineardom.othello.rules.Piece;

/** One move of a review, beside the best. Values are in tenths of a disc, so that a loss is what a reader works out. */
record Judged(int number, Piece side, Expert.Judgement played, Expert.Judgement best, double noise) {
    static Judged of(int number, Piece side, GameAnalysis.Row row) {
        return new Judged(number, side, row.played(), row.best(), row.noise());
    }

    double loss() {
        return (tenths(best) - tenths(played)) / 10.0;
    }

    boolean isAMistake() {
        return loss() > noise;
    }

    double blacksLeadBefore() {
        return side == Piece.BLACK ? best.value() : -best.value();
    }

    double blacksLeadAfter() {
        return side == Piece.BLACK ? played.value() : -played.value();
    }

    String lossText() {
        return Values.of(loss(), best.exact()).substring(1);
    }

    /** Such as {@code 12. g5}. */
    String name() {
        return number + ". " + played.move();
    }

    @Override
    public String toString() {
        return String.format(
                "%2s  %-5s  %-4s  %5s  %-4s  %5s  %4s%s",
                number,
                side.colour(),
                played.move(),
                Values.of(played.value(), best.exact()),
                best.move(),
                Values.of(best.value(), best.exact()),
                lossText(),
                best.exact() ? "  exact" : "");
    }

    private static long tenths(Expert.Judgement judgement) {
        return Math.round(10 * judgement.value());
    }
}
