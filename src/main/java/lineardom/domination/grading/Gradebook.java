package lineardom.domination.grading;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import lineardom.domination.text.Settings;
import lineardom.io.Echo;
import lineardom.io.TextFiles;
import lineardom.io.TextLines;
import lineardom.io.UserError;

/** The results as a CSV file: a row for each student and move file. */
public final class Gradebook {
    private static final String HEADING = "student,file,verdict,play,cause,score,agrees_with";

    private Gradebook() {}

    /** An earlier gradebook may be replaced; any other file may not. */
    public static void checkReplaceable(Path file) {
        if (!Files.isRegularFile(file)) {
            return;
        }
        try (TextLines lines = TextFiles.stream(file, TextLines.MAX_LINE)) {
            String first = lines.readAnyLine();
            if (first != null && !HEADING.equals(first)) {
                throw new UserError("this is not a gradebook as grade writes one, so it is not replaced")
                        .in(lines.name());
            }
        }
    }

    public static String of(List<Result> results) {
        StringBuilder text = new StringBuilder(HEADING + "\n");
        for (Result result : results) {
            for (Mark mark : result.marks()) {
                text.append(String.join(
                        ",",
                        asText(result.student()),
                        asText(mark.assignment().name()),
                        mark.verdict().name(),
                        mark.play() > 0 ? String.valueOf(mark.play()) : "",
                        mark.cause().map(Cause::words).orElse(""),
                        mark.scoreFound() ? "found" : "not found",
                        result.readingOn(mark)
                                .map(reading -> Settings.asWords(
                                        reading, mark.assignment().reading()))
                                .orElse("")));
                text.append('\n');
            }
        }
        // Excel needs the mark to read UTF-8, and a script is better off without it.
        return (text.chars().allMatch(c -> c < 0x80) ? "" : "\uFEFF") + text;
    }

    /** A spreadsheet would run a name that begins like a formula; an apostrophe keeps it text. */
    private static String asText(String name) {
        String safe = Echo.escaped(name).replaceFirst("^(?=\\s*[=+\\-@])", "'");
        return safe.matches("[^\",;]*") ? safe : '"' + safe.replace("\"", "\"\"") + '"';
    }
}
