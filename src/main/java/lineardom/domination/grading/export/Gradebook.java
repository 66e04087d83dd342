package lineardom.domination.grading.export;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import lineardom.domination.grading.parse.ScoreCheck;
import lineardom.domination.grading.sheet.Sheet;
import lineardom.domination.grading.verdict.Cause;
import lineardom.domination.grading.verdict.Note;
import lineardom.domination.grading.verdict.StudentResult;
import lineardom.domination.grading.verdict.TestResult;
import lineardom.domination.text.Settings;
import lineardom.io.TextFiles;
import lineardom.io.TextLines;
import lineardom.io.UserError;

/** Writes the detailed results as CSV, for {@code --csv} and {@code details.csv}: a row per student and move file. */
public final class Gradebook {
    private Gradebook() {}

    /** Throws unless the file is absent, empty or an earlier gradebook, so that no unrelated file is overwritten. */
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
            for (TestResult testResult : result.testResults()) {
                table.add(
                        result.student().name(),
                        testResult.test().name(),
                        testResult.verdict(),
                        testResult.play() > 0 ? testResult.play() : "",
                        testResult.cause().map(Cause::words).orElse(""),
                        testResult.score().words(),
                        readingOn(testResult, result),
                        String.join("; ", testResult.files()),
                        String.join("; ", testResult.notesInWords()));
            }
        }
        return table.text();
    }

    /**
     * Returns the {@code agrees_with} cell: the interpretation of the rules ("reading") under which a failed output
     * would be correct, as its differences from the course's, such as {@code ban=cells}. It is empty if none fits.
     */
    static String readingOn(TestResult testResult, StudentResult result) {
        return result.readingOn(testResult)
                .map(reading ->
                        Settings.asWords(reading, testResult.test().rules().reading()))
                .orElse("");
    }

    /** Collects the notes from all of one student's rows, without duplicates. */
    static List<String> notesOn(StudentResult result) {
        List<String> notes = new ArrayList<>(result.testResults().stream()
                .flatMap(testResult -> testResult.notes().stream())
                .distinct()
                .sorted()
                .map(Note::words)
                .toList());
        result.testResults().stream()
                .flatMap(testResult -> testResult.accepted().stream())
                .distinct()
                .forEach(word -> notes.add("accepted " + word));
        if (result.testResults().stream().anyMatch(testResult -> testResult.score() == ScoreCheck.WRONG)) {
            notes.add("score wrong");
        }
        result.ownTestsInWords().ifPresent(notes::add);
        return notes;
    }
}
