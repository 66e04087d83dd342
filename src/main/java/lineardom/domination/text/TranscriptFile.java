package lineardom.domination.text;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.SeekableByteChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import lineardom.io.FileNames;
import lineardom.io.UserError;

/**
 * Recognises a transcript, which is the text that this program prints for a game. The option {@code --out} may
 * overwrite an earlier transcript, but must never overwrite any other file.
 */
public final class TranscriptFile {
    /** This limit on a transcript's lines leaves room for a row of the largest board, which has 10,004 characters. */
    public static final int MAX_LINE = 1 << 16;

    private static final int SAMPLE_BYTES = 200;

    /** Up to three bytes of a byte order mark may come first. Under {@code --show score} there is no title line. */
    private static final Pattern OPENING =
            Pattern.compile("^\\W{0,3}(Linear Domination: \\d+x\\d+ board, K=\\d|Game over: )");

    private static final Pattern CLOSING = Pattern.compile("[\r\n]Winner: (X|O|none \\(tie\\))\\s*$");

    private TranscriptFile() {}

    /**
     * Checks both the start and the end of the file, because a move file may have a transcript's first line as its
     * title.
     */
    public static boolean isTranscript(Path file) {
        if (!Files.isRegularFile(file)) {
            return false;
        }
        try (SeekableByteChannel channel = Files.newByteChannel(file)) {
            return OPENING.matcher(sample(channel, 0)).find()
                    && CLOSING.matcher(sample(channel, Math.max(0, channel.size() - SAMPLE_BYTES)))
                            .find();
        } catch (IOException failure) {
            throw UserError.failed("read", FileNames.show(file), failure);
        }
    }

    /** A transcript is ASCII, so dropping the zero bytes reads one that a shell has saved as UTF-16 too. */
    private static String sample(SeekableByteChannel channel, long position) throws IOException {
        ByteBuffer bytes = ByteBuffer.allocate(SAMPLE_BYTES);
        channel.position(position).read(bytes);
        return new String(bytes.array(), ISO_8859_1).replace("\0", "");
    }
}
