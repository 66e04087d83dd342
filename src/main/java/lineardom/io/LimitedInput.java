package lineardom.io;

import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;

/** Refuses a stream once it is too long, so that neither an endless pipe nor an endless line can fill the memory. */
final class LimitedInput extends FilterInputStream {
    static final int MAX_BYTES = 64 << 20;

    private final String name;
    private final boolean eachLine;
    private long count;

    /** The limit is on the whole stream, or else on each of its lines. */
    LimitedInput(InputStream in, String name, boolean eachLine) {
        super(in);
        this.name = name;
        this.eachLine = eachLine;
    }

    static UserError tooLarge(String name) {
        return new UserError("the file is larger than the limit of 64 MiB").in(name);
    }

    @Override
    public int read(byte[] into, int offset, int length) throws IOException {
        int read = in.read(into, offset, length);
        count += Math.max(0, read);
        for (int i = offset; eachLine && count > 0 && i < offset + read; i++) {
            count = into[i] == '\n' || into[i] == '\r' ? 0 : count;
        }
        if (count > MAX_BYTES) {
            throw tooLarge(name);
        }
        return read;
    }
}
