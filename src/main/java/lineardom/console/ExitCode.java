package lineardom.console;

/** The exit codes of every command. Scripts depend on them. */
public final class ExitCode {
    public static final int DONE = 0;
    public static final int DIFFERENT = 1;
    public static final int REFUSED = 2;

    private ExitCode() {}
}
