package lineardom.review;

import java.util.Locale;
import lineardom.io.Words;

/**
 * A move, and what it is worth to the player who makes it.
 *
 * @param exact whether the value is proved, and not an estimate
 * @param line the moves that are expected, starting with this one
 */
public record MoveValue(String move, double value, boolean exact, String line) {
    /** Formats a value with its sign. An estimate has a decimal place, so that it is never mistaken for exact. */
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
