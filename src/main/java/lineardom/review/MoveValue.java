package lineardom.review;

import java.util.Locale;
import lineardom.io.Words;

/**
 * A move, and what it is worth to its maker.
 *
 * @param exact whether the value is proved, and not an estimate
 * @param line the play that is expected, starting with the move
 */
public record MoveValue(String move, double value, boolean exact, String line) {
    /** A value is always signed. An estimate has a decimal, so that it never reads as exact. */
    public static String format(double value, boolean exact) {
        return exact
                ? Words.signed((int) Math.round(value))
                : String.format(Locale.ROOT, "%+.1f", tenthsOf(value) / 10.0);
    }

    /** Rounding is the same on both sides of zero, so that a value and its opposite are shown alike. */
    static long tenthsOf(double value) {
        return (long) Math.signum(value) * Math.round(10 * Math.abs(value));
    }

    public String valueText() {
        return format(value, exact);
    }
}
