package lineardom.domination.grading.export;

import java.util.List;
import java.util.stream.Stream;
import lineardom.domination.grading.points.Grade;
import lineardom.domination.grading.submission.Student;
import lineardom.domination.grading.verdict.Note;
import lineardom.domination.grading.verdict.StudentResult;
import lineardom.domination.grading.verdict.TestResult;
import lineardom.io.Echo;

/**
 * An entry in the grader's "To look at" list: a verdict that could not be given automatically, a program that never
 * showed a board, or a pass by a program that crashed or timed out.
 *
 * @param file the move file's name, or an empty string if it is about the whole student
 */
public record AttentionItem(Student student, String file, String why) {
    /** Lists the items for a class, skipping any student whose points the grader has already given by hand. */
    public static List<AttentionItem> in(List<Grade> grades) {
        return grades.stream()
                .filter(grade -> grade.decided().points().isEmpty())
                .flatMap(grade -> in(grade.result()))
                .toList();
    }

    private static Stream<AttentionItem> in(StudentResult result) {
        if (result.whyNoBoard().isPresent()) {
            return Stream.of(new AttentionItem(
                    result.student(),
                    "",
                    "no board in any run: " + result.whyNoBoard().get()));
        }
        return result.testResults().stream()
                .filter(testResult -> !testResult.notes().contains(Note.DECIDED))
                .filter(testResult -> testResult.verdict().isOpen() || testResult.passed() && testResult.endedBadly())
                .map(testResult -> new AttentionItem(
                        result.student(), testResult.test().name(), testResult.verdict() + why(testResult, result)));
    }

    private static String why(TestResult testResult, StudentResult result) {
        List<String> files = result.crashes().isEmpty() ? testResult.files() : result.crashes();
        return testResult.passed()
                ? ", but " + String.join("; ", testResult.notesInWords()) + ": see " + Echo.name(files.get(0))
                : ": " + testResult.detail().get(0);
    }
}
