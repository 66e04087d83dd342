package lineardom.console;

import java.util.function.Supplier;

/** Shows the progress of long work on one line of a terminal, after the first two seconds. Any thread may update it. */
public final class Progress implements AutoCloseable {
    private static final long FIRST_UPDATE_NANOS = 2_000_000_000L;
    private static final long UPDATE_INTERVAL_NANOS = 250_000_000L;

    private final Terminal terminal;
    private final boolean visible;
    private long nextUpdateTime = System.nanoTime() + FIRST_UPDATE_NANOS;
    private int width;

    public Progress(Terminal terminal) {
        this.terminal = terminal;
        this.visible = terminal.reaches(Screen.ERRORS);
    }

    public synchronized void update(Supplier<String> status) {
        if (visible && System.nanoTime() - nextUpdateTime >= 0) {
            nextUpdateTime = System.nanoTime() + UPDATE_INTERVAL_NANOS;
            String text = status.get();
            terminal.prompt("\r" + text + " ".repeat(Math.max(0, width - text.length())));
            width = Math.max(width, text.length());
        }
    }

    /** Erases the progress line and prints a result, so that the two are not mixed. */
    public synchronized void result(String line) {
        close();
        terminal.out().line(line);
        terminal.out().flush();
    }

    /** Erases the progress line. A later update brings it back. */
    @Override
    public synchronized void close() {
        if (width > 0) {
            terminal.prompt("\r" + " ".repeat(width) + "\r");
        }
        width = 0;
    }
}
