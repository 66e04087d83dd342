package lineardom.console;

/** The exit codes of every command. Scripts depend on them. */
public final class ExitCode {
    public static final int DONE = 0;

    /** {@code check} or {@code grade} found output that differs from what was expected. */
    public static final int DIFFERENT = 1;

    /** The usage or the input was bad, or a read or write failed. */
    public static final int REFUSED = 2;

    private ExitCode() {}
}
