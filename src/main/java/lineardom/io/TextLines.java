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
 * Reads lines of text as people save them: UTF-8, UTF-16 with a byte-order mark, or Windows-1252; LF, CRLF or CR; with
 * or without a final newline or Ctrl-Z. It never waits for more than a line, so it serves the keyboard too.
 */
public final class TextLines implements AutoCloseable {
    public static final int MAX_LINE = 4096;

    private final BufferedInputStream bytes;
    private final String name;
    private final int maxLine;
    private BufferedReader reader;
    private boolean utf16;
    private boolean ended;
    private int number;

    /** A line that is refused, after which the next one can still be read. */
    public static final class BadLine extends UserError {
        private static final long serialVersionUID = 1L;

        private BadLine(UserError located) {
            super(located.getMessage(), true);
        }
    }

    TextLines(InputStream in, String name, int maxLine) {
        this.bytes = new BufferedInputStream(in);
        this.name = name;
        this.maxLine = maxLine;
    }

    public String name() {
        return name;
    }

    /** The number of the line last read, from 1. */
    public int number() {
        return number;
    }

    /** The error, placed on the line last read. */
    public UserError locate(UserError error) {
        return error.at(name, Math.max(1, number));
    }

    /** Whether more has been typed or piped already. */
    public boolean isWaiting() {
        try {
            return !ended && (reader == null ? bytes.available() > 0 : reader.ready());
        } catch (IOException cannotTell) {
            return false;
        }
    }

    /** The next line without its ending, or null at the end of the input. */
    public String readLine() {
        String line = readAnyLine();
        String cause = line == null ? "" : whyNotText(line);
        if (!cause.isEmpty()) {
            throw new BadLine(locate(new UserError(cause)));
        }
        return line;
    }

    /** The same, whatever the line holds. One far over the limit is cut short, though still over it. */
    public String readAnyLine() {
        try {
            // A terminal can be read again after Ctrl-D, but the end of input should stay the end.
            String raw = ended ? null : reader().readLine();
            ended = raw == null;
            if (ended) {
                return null;
            }
            number++;
            String line = decoded(raw.substring(0, Math.min(raw.length(), 4 * (maxLine + 3))));
            return line.substring(line.startsWith("\uFEFF") ? 1 : 0, line.length() - (line.endsWith("\032") ? 1 : 0));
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

    private BufferedReader reader() throws IOException {
        if (reader == null) {
            bytes.mark(2);
            int first = bytes.read();
            ended = first < 0;
            utf16 = first >= 0xFE && bytes.read() == (first ^ 1);
            bytes.reset();
            // Latin-1 keeps each byte as it is, for decoded() to judge a line at a time.
            reader = new BufferedReader(new InputStreamReader(
                    ended ? InputStream.nullInputStream() : bytes, (utf16 ? UTF_16 : ISO_8859_1).newDecoder()));
        }
        return reader;
    }

    private String decoded(String raw) {
        if (utf16) {
            return raw;
        }
        byte[] line = raw.getBytes(ISO_8859_1);
        String text = new String(line, UTF_8);
        boolean wellFormed = text.indexOf('\uFFFD') < 0 || Arrays.equals(text.getBytes(UTF_8), line);
        return wellFormed ? text : new String(line, Charset.forName("windows-1252"));
    }

    private String whyNotText(String line) {
        if (number == 1 && (line.startsWith("{\\rtf") || line.startsWith("%PDF-") || line.startsWith("PK\3\4"))) {
            String kind = line.startsWith("{") ? "RTF" : line.startsWith("%") ? "a PDF" : "a Word, Excel or zip file";
            return "the file is " + kind + "; save it as plain text";
        }
        if (line.indexOf(0) >= 0) {
            return "this is not plain text; save it as UTF-8 text";
        }
        boolean tooLong = line.length() > maxLine && line.codePointCount(0, line.length()) > maxLine;
        return tooLong ? "the line is longer than the limit of " + maxLine + " characters" : "";
    }
}
