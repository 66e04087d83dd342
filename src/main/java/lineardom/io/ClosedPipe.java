package lineardom.io;

/** The reader of the output has gone, as {@code head} does when it has enough. That is no error. */
public final class ClosedPipe extends RuntimeException {
    private static final long serialVersionUID = 1L;
}
