package lineardom.console;

import java.util.function.Supplier;

/** Lets Ctrl-C, which arrives on another thread, cancel long work such as a review without ending the program. */
final class StoppableWork {
    private volatile boolean working;
    private volatile boolean stopped;

    /** Runs the work, which should poll {@link #isStopped}, and says either its result or that it was stopped. */
    void run(Supplier<String> work, Terminal terminal) {
        stopped = false;
        working = true;
        try {
            String text = work.get();
            terminal.say(stopped ? "\nStopped." : text);
        } finally {
            working = false;
        }
    }

    boolean isStopped() {
        return stopped;
    }

    /**
     * Asks the work to stop, and tells whether there was any to stop. A second call returns false, so that a second
     * Ctrl-C ends the program if the work does not respond.
     */
    boolean stop() {
        boolean stops = working && !stopped;
        stopped = true;
        return stops;
    }
}
