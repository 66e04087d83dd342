package lineardom.io;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.Pipe;

/** The reader of the output has gone, as {@code head} does when it has enough. That is no error. */
public final class ClosedPipe extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private ClosedPipe() {}

    /** A closed pipe if that is why the write failed, or else an error for the user. */
    static RuntimeException orError(IOException failure, String name) {
        return isTheCause(failure) ? new ClosedPipe() : UserError.failed("write", name, failure);
    }

    /** Java gives only the system's message, which may be translated: so break a pipe of our own and compare. */
    private static boolean isTheCause(IOException failure) {
        String message = String.valueOf(failure.getMessage());
        try {
            Pipe pipe = Pipe.open();
            pipe.source().close();
            try (Pipe.SinkChannel sink = pipe.sink()) {
                sink.write(ByteBuffer.allocate(1));
            }
        } catch (IOException broken) {
            if (message.equals(broken.getMessage())) {
                return true;
            }
        }
        return message.contains("pipe");
    }
}
