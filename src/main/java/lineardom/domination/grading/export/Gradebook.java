package lineardom.domination.grading.export;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import lineardom.domination.grading.parse.ScoreCheck;
import lineardom.domination.grading.sheet.Sheet;
import lineardom.domination.grading.verdict.Cause;
import lineardom.domination.grading.verdict.Mark;
import lineardom.domination.grading.verdict.Note;
import lineardom.domination.grading.verdict.StudentResult;
import lineardom.domination.text.Settings;
import lineardom.io.TextFiles;
import lineardom.io.TextLines;
import lineardom.io.UserError;

/** The results as a CSV file: a row for each student and move file. */
public final class Gradebook {
    private Gradebook() {}

    /** An earlier gradebook may be replaced, even one that a spreadsheet has saved again; any other file may not. */
    public static void checkReplaceable(Path file) {
        if (!Files.isRegularFile(file)) {
            return;
        }
        try (TextLines lines = TextFiles.stream(file, TextLines.MAX_LINE)) {
            String first = lines.readAnyLine();
            if (first != null && !first.matches("\"?student\\W+file\\W+verdict\\b.*")) {
                throw new UserError("this is not a gradebook as grade writes one, so it is not replaced")
                        .in(lines.name());
            }
        }
    }

    public static String of(List<StudentResult> results) {
        Sheet table =
                new Sheet("student", "file", "verdict", "play", "cause", "score", "agrees_with", "output", "notes");
        for (StudentResult result : results) {
            for (Mark mark : result.marks()) {
                table.add(
                        result.student().name(),
                        mark.test().name(),
                        mark.verdict(),
                        mark.play() > 0 ? mark.play() : "",
                        mark.cause().map(Cause::words).orElse(""),
                        mark.score().words(),
                        readingOn(mark, result),
                        String.join("; ", mark.files()),
                        String.join("; ", mark.notesInWords()));
            }
        }
        return table.text();
    }

    static String readingOn(Mark mark, StudentResult result) {
        return result.readingOn(mark)
                .map(reading -> Settings.asWords(reading, mark.test().rules().reading()))
                .orElse("");
    }

    /** All that a rubric may count, over all of one student's rows. */
    static List<String> notesOn(StudentResult result) {
        List<String> notes = new ArrayList<>(result.marks().stream()
                .flatMap(mark -> mark.notes().stream())
                .distinct()
                .sorted()
                .map(Note::words)
                .toList());
        result.marks().stream()
                .flatMap(mark -> mark.accepted().stream())
                .distinct()
                .forEach(word -> notes.add("accepted " + word));
        if (result.marks().stream().anyMatch(mark -> mark.score() == ScoreCheck.WRONG)) {
            notes.add("score wrong");
        }
        result.ownTestsInWords().ifPresent(notes::add);
        return notes;
    }
}
