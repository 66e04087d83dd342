package lineardom.io;

/** Thrown when the reader of the output has gone, as {@code head} does. The run then ends quietly. */
public final class ClosedPipe extends RuntimeException {
    private static final long serialVersionUID = 1L;
}
