package lineardom.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.channels.Pipe;
import java.util.function.LongConsumer;

/** Buffered UTF-8 text with LF line ends. Unlike a {@code PrintStream}, it does not hide a failed write. */
public final class Output {
    /** What a pipe holds. Java copies each write once more, and this much stays in the processor's cache. */
    private static final int PIECE = 64 << 10;

    private final OutputStream out;
    private final String name;
    private OutputStream buffered;
    private long written;
    private LongConsumer meter;

    public Output(OutputStream out, String name) {
        this.out = out;
        this.name = name;
        this.buffered = new BufferedOutputStream(out, PIECE);
    }

    public void reportTo(LongConsumer byteCount) {
        meter = byteCount;
    }

    public void print(String text) {
        write(text.getBytes(UTF_8));
    }

    public void line(String text) {
        print(text + "\n");
    }

    public void write(byte[] bytes) {
        try {
            for (int sent = 0; sent < bytes.length; sent += PIECE) {
                buffered.write(bytes, sent, Math.min(PIECE, bytes.length - sent));
            }
        } catch (IOException failure) {
            throw after(failure);
        }
        written += bytes.length;
        if (meter != null) {
            meter.accept(written);
        }
    }

    public void flush() {
        try {
            buffered.flush();
        } catch (IOException failure) {
            throw after(failure);
        }
    }

    /** Drops what could not be written, or reporting the failure would fail in the same way. */
    private RuntimeException after(IOException failure) {
        buffered = new BufferedOutputStream(out, PIECE);
        return isOfAClosedPipe(failure) ? new ClosedPipe() : UserError.failed("write", name, failure);
    }

    /** Java gives only the system's words for it, in the user's language. So a pipe is broken, to learn those words. */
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
