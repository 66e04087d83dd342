package lineardom.othello.computer;

import java.util.function.BooleanSupplier;
import lineardom.othello.rules.Square;

/** What may cut a computer's choice short: a clock, a depth, or being told to stop. */
public record Limits(double seconds, int plies, BooleanSupplier stop) {
    public static final Limits NONE = new Limits(Double.POSITIVE_INFINITY, Square.ALL.size(), () -> false);

    public Limits within(double time) {
        return new Limits(time, plies, stop);
    }
}
