package lineardom.othello.computer;

import java.util.function.BooleanSupplier;
import lineardom.othello.rules.Square;

/** Limits the computer's search for one move to a time and a depth. It also ends early once {@code stop} is true. */
public record Limits(double seconds, int plies, BooleanSupplier stop) {
    public static final Limits NONE = new Limits(Double.POSITIVE_INFINITY, Square.ALL.size(), () -> false);

    public Limits within(double time) {
        return new Limits(time, plies, stop);
    }
}
