package lineardom.review;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import lineardom.io.TextTable;
import lineardom.io.TextTable.Column;
import lineardom.io.Words;

/**
 * A move and its value, as a review shows them. The value is the final lead that the player who makes the move can
 * expect, in the game's own unit, such as discs.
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

    /** Rounds a value to a whole number of tenths. Halves round away from zero, so that opposite values look alike. */
    static long tenthsOf(double value) {
        return (long) Math.signum(value) * Math.round(10 * Math.abs(value));
    }

    /** Returns a table of the moves and their values, with the given heading over the moves. */
    public static String table(String heading, Stream<MoveValue> moves) {
        TextTable table = new TextTable(Column.left(heading, 0), Column.right("Value", 0), Column.left("", 0));
        return String.join(
                "\n", table.lines(moves.map(move -> List.of(move.move, move.valueText(), move.exact ? "exact" : ""))));
    }

    public String valueText() {
        return format(value, exact);
    }
}
