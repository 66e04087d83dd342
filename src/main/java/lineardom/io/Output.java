package lineardom.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.util.Optional;
import java.util.function.LongConsumer;

/** Buffered UTF-8 text with LF line ends. Unlike a {@code PrintStream}, it does not hide a failed write. */
public final class Output {
    /** What a pipe holds. Java copies each write once more, and this much stays in the processor's cache. */
    private static final int PIECE = 64 << 10;

    private final OutputStream out;
    private final String name;
    private final byte[] buffer = new byte[PIECE];
    private int used;
    private long written;
    private Optional<LongConsumer> meter = Optional.empty();

    public Output(OutputStream out, String name) {
        this.out = out;
        this.name = name;
    }

    /** From now on, tells the meter how many bytes have been written in all. */
    public void reportTo(LongConsumer byteCount) {
        meter = Optional.of(byteCount);
    }

    public void print(String text) {
        write(text.getBytes(UTF_8));
    }

    public void line(String text) {
        print(text);
        print("\n");
    }

    public void write(byte[] bytes) {
        if (used + bytes.length > PIECE) {
            flush();
        }
        int sent = 0;
        for (; bytes.length - sent > PIECE; sent += PIECE) {
            send(bytes, sent, PIECE);
        }
        System.arraycopy(bytes, sent, buffer, used, bytes.length - sent);
        used += bytes.length - sent;
    }

    public void flush() {
        int count = used;
        used = 0;
        if (count > 0) {
            send(buffer, 0, count);
        }
    }

    private void send(byte[] bytes, int start, int count) {
        try {
            out.write(bytes, start, count);
        } catch (IOException failure) {
            throw ClosedPipe.orError(failure, name);
        }
        written += count;
        if (meter.isPresent()) {
            meter.get().accept(written);
        }
    }
}
