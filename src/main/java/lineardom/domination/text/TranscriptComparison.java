package lineardom.domination.text;

import java.io.OutputStream;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import lineardom.io.Echo;
import lineardom.io.TextLines;

/**
 * Finds the first line at which a transcript (the text of a game) differs from an expected file, for the {@code check}
 * command. The game is printed into this stream, which holds only one line of each text at a time, since a transcript
 * may be hundreds of megabytes long.
 */
public final class TranscriptComparison extends OutputStream {
    private static final int SHOWN_WIDTH = 100;

    private final TextLines expected;
    private final StringBuilder line = new StringBuilder();
    private int lineNumber;
    private String place = "before play 1";
    private List<String> difference = List.of();

    public TranscriptComparison(TextLines expected) {
        this.expected = expected;
    }

    @Override
    public void write(int ascii) {
        if (!difference.isEmpty()) {
            return;
        }
        if (ascii == '\n') {
            compare(line.toString());
            line.setLength(0);
        } else {
            line.append((char) ascii);
        }
    }

    /** Returns a report of the first line that differs, or an empty list. Call it after the transcript is written. */
    public List<String> firstDifference() {
        if (difference.isEmpty()) {
            compare(null);
        }
        return difference;
    }

    /** Compares one line with the next expected one. Null stands for the end of either text. */
    private void compare(String actual) {
        lineNumber++;
        if (actual != null && actual.startsWith("Play ")) {
            place = "play " + actual.substring("Play ".length(), actual.indexOf(':'));
        } else if (actual != null && actual.startsWith("Game over")) {
            place = place.startsWith("play") ? "the ending, after " + place : "the ending";
        }
        String wanted = expected.readLine();
        if (!Objects.equals(wanted, actual)) {
            int column =
                    wanted == null || actual == null ? 0 : Arrays.mismatch(wanted.toCharArray(), actual.toCharArray());
            // On a wide board, show the part of the row that differs.
            int from = column < SHOWN_WIDTH ? 0 : column - SHOWN_WIDTH / 2;
            difference = List.of(
                    "line " + lineNumber + ", " + place + (from == 0 ? "" : ", from character " + (from + 1)),
                    "expected: " + shown(wanted, from),
                    "actual:   " + shown(actual, from));
        }
    }

    private static String shown(String text, int from) {
        return text == null ? "(end of the transcript)" : '"' + Echo.shortened(text.substring(from), SHOWN_WIDTH) + '"';
    }
}
