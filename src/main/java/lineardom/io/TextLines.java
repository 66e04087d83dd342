package lineardom.io;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.util.Arrays;

/**
 * Reads lines of text however an editor saved them: in UTF-8, UTF-16 with a byte order mark, or Windows-1252; with LF,
 * CRLF or CR line ends; and perhaps with a final Ctrl-Z. It counts the lines, so that an error can name its place, and
 * refuses input that is too large or is not text. {@link TextFiles} creates it.
 */
public final class TextLines implements AutoCloseable {
    public static final int MAX_LINE = 4096;
    public static final int MAX_BYTES = 64 << 20;
    public static final String TOO_LARGE = "the file is larger than the limit of 64 MiB";

    private static final int MOST_BYTES_IN_A_CHARACTER = 4;
    private static final String BYTE_ORDER_MARK = "\uFEFF";
    private static final String CTRL_Z = "\032";

    private final InputStream bytes;
    private final String name;
    private final int maxLine;
    private final boolean anySize;
    private BufferedReader reader;
    private boolean utf16;
    private long bytesRead;
    private int number;

    /** Thrown for a line that is refused. The next line can still be read. */
    public static final class BadLine extends UserError {
        private static final long serialVersionUID = 1L;

        private BadLine(UserError located) {
            super(located.getMessage(), true);
        }
    }

    /** With {@code anySize}, the byte limit applies to each line, so that an endless line cannot fill the memory. */
    TextLines(InputStream in, String name, int maxLine, boolean anySize) {
        this.name = name;
        this.maxLine = maxLine;
        this.anySize = anySize;
        this.bytes = new BufferedInputStream(in) {
            @Override
            public int read(byte[] into, int offset, int length) throws IOException {
                if (bytesRead > MAX_BYTES) {
                    throw new UserError(TOO_LARGE).in(name);
                }
                int read = super.read(into, offset, length);
                bytesRead += read;
                return read;
            }
        };
    }

    public String name() {
        return name;
    }

    /** Returns the number of the line last read, counting from 1. */
    public int number() {
        return number;
    }

    /** Returns the error with this source's name and current line number in front. */
    public UserError locate(UserError error) {
        return error.at(name, Math.max(1, number));
    }

    /** Tells whether more input has already been typed or piped. */
    public boolean isWaiting() {
        try {
            return reader == null ? bytes.available() > 0 : reader.ready();
        } catch (IOException cannotTell) {
            return false;
        }
    }

    /** Returns the next line without its ending, or null at the end of the input. */
    public String readLine() {
        String line = readAnyLine();
        String cause = line == null ? "" : whyNotText(line);
        if (!cause.isEmpty()) {
            throw new BadLine(locate(new UserError(cause)));
        }
        return line;
    }

    /**
     * Reads a line without checking that it is plain text within the length limit. A line far over the limit is
     * truncated, but stays over the limit, so that callers can still tell.
     */
    public String readAnyLine() {
        try {
            if (reader == null) {
                bytes.mark(2);
                int first = bytes.read();
                // A UTF-16 byte order mark is FE FF or FF FE.
                utf16 = first >= 0xFE && bytes.read() == (first ^ 1);
                bytes.reset();
                // Latin-1 keeps every byte as it is, so that decoded() can choose an encoding for each line.
                reader = new BufferedReader(new InputStreamReader(bytes, (utf16 ? UTF_16 : ISO_8859_1).newDecoder()));
            }
            String raw = reader.readLine();
            if (raw == null) {
                return null;
            }
            number++;
            bytesRead = anySize ? 0 : bytesRead;
            // Three spare characters keep a truncated line over the limit even without its byte order mark and Ctrl-Z.
            int bytesKept = Math.min(raw.length(), MOST_BYTES_IN_A_CHARACTER * (maxLine + 3));
            String line = utf16 ? raw : decoded(raw.substring(0, bytesKept));
            int start = line.startsWith(BYTE_ORDER_MARK) ? 1 : 0;
            return line.substring(start, line.length() - (line.endsWith(CTRL_Z) ? 1 : 0));
        } catch (CharacterCodingException cutOff) {
            throw new UserError("the UTF-16 text is cut off in the middle of a character").at(name, number + 1);
        } catch (IOException failure) {
            throw UserError.failed("read", name, failure);
        }
    }

    @Override
    public void close() {
        try {
            bytes.close();
        } catch (IOException failure) {
            throw UserError.failed("read", name, failure);
        }
    }

    /** Decodes bytes that were read as Latin-1: as UTF-8 if they are valid UTF-8, and otherwise as Windows-1252. */
    public static String decoded(String raw) {
        byte[] line = raw.getBytes(ISO_8859_1);
        String text = new String(line, UTF_8);
        boolean wellFormed = text.indexOf('\uFFFD') < 0 || Arrays.equals(text.getBytes(UTF_8), line);
        return wellFormed ? text : new String(line, Charset.forName("windows-1252"));
    }

    /** Returns why the line is refused, or an empty string if it is not. Documents are known by their first bytes. */
    private String whyNotText(String line) {
        boolean isADocument = line.startsWith("{\\rtf") || line.startsWith("%PDF-") || line.startsWith("PK\3\4");
        if (number == 1 && isADocument) {
            String kind = line.startsWith("{") ? "RTF" : line.startsWith("%") ? "a PDF" : "a Word, Excel or zip file";
            return "the file is " + kind + "; save it as plain text";
        }
        if (line.indexOf('\0') >= 0) {
            return "this is not plain text; save it as UTF-8 text";
        }
        if (line.codePointCount(0, line.length()) > maxLine) {
            return "the line is longer than the limit of " + maxLine + " characters";
        }
        return "";
    }
}
