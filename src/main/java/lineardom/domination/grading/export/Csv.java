package lineardom.domination.grading.export;

import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import lineardom.io.Echo;

/** A table that opens rightly in a spreadsheet. */
final class Csv {
    private final StringBuilder text = new StringBuilder();

    Csv row(Object... cells) {
        text.append(Arrays.stream(cells).map(cell -> asText(cell.toString())).collect(joining(",", "", "\n")));
        return this;
    }

    /** Excel needs the mark to read UTF-8, and a script is better off without it. */
    String text() {
        return (text.chars().allMatch(c -> c < 0x80) ? "" : "\uFEFF") + text;
    }

    /** A spreadsheet would run a name that begins like a formula; an apostrophe keeps it text. */
    private static String asText(String cell) {
        String escaped = Echo.escaped(cell);
        String start = escaped.stripLeading();
        String safe = !start.isEmpty() && "=+-@".indexOf(start.charAt(0)) >= 0 ? "'" + escaped : escaped;
        return safe.chars().noneMatch(c -> "\",;".indexOf(c) >= 0) ? safe : '"' + safe.replace("\"", "\"\"") + '"';
    }
}
