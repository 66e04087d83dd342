package lineardom.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.channels.Pipe;
import java.util.function.LongConsumer;

/**
 * Writes buffered UTF-8 text with LF line ends on every system. Unlike a {@code PrintStream}, it reports a failed
 * write, by throwing {@link ClosedPipe} if the reader has gone, and otherwise {@link UserError}.
 */
public final class Output {
    /** Large writes are split into chunks of this size, which fit both a pipe and the processor's cache. */
    private static final int CHUNK_BYTES = 64 << 10;

    private final OutputStream out;
    private final String name;
    private OutputStream buffered;
    private long written;
    private LongConsumer byteCountListener;

    /** The name, such as {@code standard output}, is used in error messages. */
    public Output(OutputStream out, String name) {
        this.out = out;
        this.name = name;
        this.buffered = new BufferedOutputStream(out, CHUNK_BYTES);
    }

    /** From now on, tells the listener the total number of bytes after each write, so that it can show progress. */
    public void reportTo(LongConsumer byteCount) {
        byteCountListener = byteCount;
    }

    public void print(String text) {
        write(text.getBytes(UTF_8));
    }

    public void line(String text) {
        print(text + "\n");
    }

    public void write(byte[] bytes) {
        try {
            for (int sent = 0; sent < bytes.length; sent += CHUNK_BYTES) {
                buffered.write(bytes, sent, Math.min(CHUNK_BYTES, bytes.length - sent));
            }
        } catch (IOException failure) {
            throw exceptionFor(failure);
        }
        written += bytes.length;
        if (byteCountListener != null) {
            byteCountListener.accept(written);
        }
    }

    public void flush() {
        try {
            buffered.flush();
        } catch (IOException failure) {
            throw exceptionFor(failure);
        }
    }

    /** Returns the exception for a failed write. It drops the buffer, or reporting the failure would fail again. */
    private RuntimeException exceptionFor(IOException failure) {
        buffered = new BufferedOutputStream(out, CHUNK_BYTES);
        return isOfAClosedPipe(failure) ? new ClosedPipe() : UserError.failed("write", name, failure);
    }

    /**
     * Tells whether a write failed because its pipe was closed. Java gives only the system's message, in the user's
     * language, so this breaks a pipe of its own and compares the two messages.
     */
    private static boolean isOfAClosedPipe(IOException failure) {
        try {
            Pipe pipe = Pipe.open();
            try (Pipe.SinkChannel sink = pipe.sink()) {
                pipe.source().close();
                sink.write(ByteBuffer.allocate(1));
            }
        } catch (IOException broken) {
            if (String.valueOf(broken.getMessage()).equals(failure.getMessage())) {
                return true;
            }
        }
        return String.valueOf(failure).contains("pipe");
    }
}
