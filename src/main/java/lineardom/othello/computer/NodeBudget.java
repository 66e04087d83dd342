package lineardom.othello.computer;

import java.util.function.BooleanSupplier;

/**
 * Counts a search's work, and tells it to stop at a limit or on request. The unit of work is one evaluated position,
 * and not time, so that results are the same on every machine. Each thread has its own budget.
 */
final class NodeBudget {
    private static final int WORK_BETWEEN_CHECKS = 4096;

    private final BooleanSupplier stop;
    private long limit = Long.MAX_VALUE;
    private long spent;
    private long positions;
    private long nextCheck;
    private boolean stopped;

    NodeBudget(BooleanSupplier stop) {
        this.stop = stop;
    }

    static NodeBudget unlimited() {
        return new NodeBudget(() -> false);
    }

    /** Sets the total work at which the search stops. A search that had stopped may then go on. */
    void limitTo(long most) {
        limit = most;
        stopped = false;
    }

    /** Counts one more position, which cost the given work. */
    void spend(int work) {
        spent += work;
        positions++;
    }

    long positions() {
        return positions;
    }

    /** Returns whether less than the given work has been spent and the search has not been stopped. */
    boolean hasSpentUnder(long work) {
        return spent < work && !isStopped();
    }

    /** Once this returns true, the values that the search returns are meaningless and must be discarded. */
    boolean isStopped() {
        if (spent >= nextCheck) {
            nextCheck = spent + WORK_BETWEEN_CHECKS;
            stopped |= spent > limit || stop.getAsBoolean();
        }
        return stopped;
    }
}
