package lineardom.othello.computer;

import java.util.function.BooleanSupplier;

/** How much work a search may do, and whether it has been told to stop. Each thread has its own. */
final class Effort {
    private static final int BETWEEN_CHECKS = 4096;

    private final BooleanSupplier stop;
    private long limit = Long.MAX_VALUE;
    private long spent;
    private long positions;
    private long nextCheck;
    private boolean stopped;

    Effort(BooleanSupplier stop) {
        this.stop = stop;
    }

    static Effort unlimited() {
        return new Effort(() -> false);
    }

    /** The search stops once it has spent this much in all. One that had stopped may go on. */
    void limitTo(long most) {
        limit = most;
        stopped = false;
    }

    /** On one more position. */
    void spend(int work) {
        spent += work;
        positions++;
    }

    long positions() {
        return positions;
    }

    /** And has not been stopped. */
    boolean hasSpentUnder(long work) {
        return spent < work && !isStopped();
    }

    /** Once this is so, no value that the search gives means anything. */
    boolean isStopped() {
        if (spent >= nextCheck) {
            nextCheck = spent + BETWEEN_CHECKS;
            stopped |= spent > limit || stop.getAsBoolean();
        }
        return stopped;
    }
}
