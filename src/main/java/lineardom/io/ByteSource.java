package lineardom.io;

import java.io.IOException;
import java.io.InputStream;

/** A named, buffered stream of bytes with a limit. Its failures are errors that the user can read. */
final class ByteSource {
    private final InputStream in;
    private final String name;
    private final long limit;
    private final byte[] buffer = new byte[8192];
    private int next;
    private int filled;
    private long total;
    private boolean ended;

    ByteSource(InputStream in, String name, long limit) {
        this.in = in;
        this.name = name;
        this.limit = limit;
    }

    String name() {
        return name;
    }

    int buffered() {
        return filled - next;
    }

    boolean hasMoreReady() {
        try {
            return !ended && in.available() > 0;
        } catch (IOException cannotTell) {
            return false;
        }
    }

    /** The next byte without taking it, or -1 at the end. */
    int peek() {
        return next < filled || fill() ? buffer[next] & 0xFF : -1;
    }

    int read() {
        return next < filled || fill() ? buffer[next++] & 0xFF : -1;
    }

    /** Moves buffered bytes into the array until it is full or the next could end a line, and gives its new length. */
    int takeWithinLine(byte[] line, int length) {
        int count = 0;
        int most = Math.min(buffered(), line.length - length);
        while (count < most && (buffer[next + count] & 0xFF) > '\r') {
            count++;
        }
        System.arraycopy(buffer, next, line, length, count);
        next += count;
        return length + count;
    }

    /** Takes the next two bytes if they are these. It waits for a second byte only once the first has matched. */
    boolean skipPair(int first, int second) {
        boolean found = peek() == first && (buffered() > 1 || fill()) && (buffer[next + 1] & 0xFF) == second;
        next += found ? 2 : 0;
        return found;
    }

    void close() {
        try {
            in.close();
        } catch (IOException failure) {
            throw UserError.failed("read", name, failure);
        }
    }

    private boolean fill() {
        System.arraycopy(buffer, next, buffer, 0, buffered());
        filled = buffered();
        next = 0;
        try {
            // A terminal can be read again after Ctrl-D, but the end of input should stay the end.
            int count = ended ? -1 : in.read(buffer, filled, buffer.length - filled);
            ended = count < 0;
            filled += Math.max(0, count);
            total += Math.max(0, count);
        } catch (IOException failure) {
            throw UserError.failed("read", name, failure);
        }
        if (total > limit) {
            throw TextFiles.tooLarge(name);
        }
        return !ended;
    }
}
