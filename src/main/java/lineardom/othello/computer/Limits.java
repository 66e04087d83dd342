package lineardom.othello.computer;

import java.util.function.BooleanSupplier;
import lineardom.othello.rules.Square;

/** The limits on a computer player's choice of move: a time, a depth, and a request to stop. */
public record Limits(double seconds, int plies, BooleanSupplier stop) {
    public static final Limits NONE = new Limits(Double.POSITIVE_INFINITY, Square.ALL.size(), () -> false);

    public Limits within(double time) {
        return new Limits(time, plies, stop);
    }
}
