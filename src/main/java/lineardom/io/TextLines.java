package lineardom.io;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.Optional;

/**
 * Reads lines of text as people save them: UTF-8, UTF-16 with a byte-order mark, or Windows-1252; LF, CRLF or CR; with
 * or without a final newline or Ctrl-Z. It never reads ahead of a line's end, so it serves the keyboard too.
 */
public final class TextLines implements AutoCloseable {
    public static final int MAX_LINE = 4096;
    private static final int END = -1;
    private static final char CTRL_Z = 0x1A;
    private static final char BYTE_ORDER_MARK = 0xFEFF;

    private final ByteSource bytes;
    private final int maxLine;
    private byte[] line = new byte[128];
    private int length;
    private int number;
    private Charset charset = UTF_8;
    private boolean afterCarriageReturn;
    private boolean insideRefusedLine;

    /** A line that is refused, after which the next one can still be read. */
    public static final class BadLine extends UserError {
        private static final long serialVersionUID = 1L;

        private BadLine(UserError located) {
            super(located.getMessage(), true);
        }
    }

    TextLines(ByteSource bytes, int maxLine) {
        this.bytes = bytes;
        this.maxLine = maxLine;
    }

    public String name() {
        return bytes.name();
    }

    /** The number of the line last read, from 1. */
    public int number() {
        return number;
    }

    /** The error, placed on the line last read. */
    public UserError locate(UserError error) {
        return error.at(name(), Math.max(1, number));
    }

    /** Whether more has been typed or piped already. */
    public boolean isWaiting() {
        boolean onlyTheRestOfCrLf = afterCarriageReturn && bytes.buffered() == 1 && bytes.peek() == '\n';
        return bytes.buffered() > 0 && !onlyTheRestOfCrLf || bytes.hasMoreReady();
    }

    /** The next line without its ending, or null at the end of the input. */
    public String readLine() {
        if (number == 0) {
            readByteOrderMark();
        }
        while (insideRefusedLine) {
            insideRefusedLine = !endsLine(nextUnit());
        }
        int unit = nextUnit();
        if (unit == END) {
            return null;
        }
        number++;
        for (length = 0; !endsLine(unit); unit = nextUnit()) {
            append(unit);
            if (charset == UTF_8) {
                length = bytes.takeWithinLine(line, length);
            }
        }
        return length == 0 ? "" : checked(decoded());
    }

    @Override
    public void close() {
        bytes.close();
    }

    private void readByteOrderMark() {
        if (bytes.skipPair(0xFF, 0xFE)) {
            charset = UTF_16LE;
        } else if (bytes.skipPair(0xFE, 0xFF)) {
            charset = UTF_16BE;
        }
    }

    private static boolean endsLine(int unit) {
        return unit == '\n' || unit == '\r' || unit == END;
    }

    /** The next byte, or the next pair of bytes in UTF-16, leaving out the LF of a CRLF. */
    private int nextUnit() {
        int unit = bytes.read();
        if (charset != UTF_8 && unit != END) {
            int second = bytes.read();
            if (second == END) {
                throw locate(new UserError("the UTF-16 text is cut off in the middle of a character"));
            }
            unit = charset == UTF_16LE ? second << 8 | unit : unit << 8 | second;
        }
        boolean restOfCrLf = afterCarriageReturn && unit == '\n';
        afterCarriageReturn = unit == '\r';
        return restOfCrLf ? nextUnit() : unit;
    }

    private void append(int unit) {
        // No character takes more than four bytes, so a longer line need not be read to its end.
        if (unit == 0 || length > 4 * (maxLine + 2)) {
            insideRefusedLine = true;
            throw unit == 0
                    ? refused(notPlainText(decoded()).orElse("this is not plain text; save it as UTF-8 text"))
                    : tooLong();
        }
        if (length + 2 > line.length) {
            line = Arrays.copyOf(line, 2 * line.length);
        }
        if (charset != UTF_8) {
            line[length++] = (byte) (unit >> 8);
        }
        line[length++] = (byte) unit;
    }

    private String decoded() {
        if (charset != UTF_8) {
            return new String(line, 0, length, UTF_16BE);
        }
        String text = new String(line, 0, length, UTF_8);
        boolean wellFormed =
                text.indexOf(0xFFFD) < 0 || Arrays.equals(text.getBytes(UTF_8), Arrays.copyOf(line, length));
        return wellFormed ? text : new String(line, 0, length, Charset.forName("windows-1252"));
    }

    private String checked(String decoded) {
        int start = decoded.charAt(0) == BYTE_ORDER_MARK ? 1 : 0;
        int end = decoded.length() - (decoded.charAt(decoded.length() - 1) == CTRL_Z ? 1 : 0);
        String text = decoded.substring(start, end);
        if (number == 1 && notPlainText(text).isPresent()) {
            throw refused(notPlainText(text).get());
        }
        if (text.length() > maxLine && text.codePointCount(0, text.length()) > maxLine) {
            throw tooLong();
        }
        return text;
    }

    private static Optional<String> notPlainText(String start) {
        if (start.startsWith("{\\rtf")) {
            return Optional.of("the file is RTF; save it as plain text");
        }
        if (start.startsWith("%PDF-")) {
            return Optional.of("the file is a PDF; save it as plain text");
        }
        if (start.startsWith("PK\3\4")) {
            return Optional.of("the file is a Word, Excel or zip file; save it as plain text");
        }
        return Optional.empty();
    }

    private UserError tooLong() {
        return refused(
                notPlainText(decoded()).orElse("the line is longer than the limit of " + maxLine + " characters"));
    }

    private UserError refused(String cause) {
        return new BadLine(locate(new UserError(cause)));
    }
}
