package lineardom.domination.grading.export;

import java.util.List;
import java.util.stream.Stream;
import lineardom.domination.grading.points.Grade;
import lineardom.domination.grading.submission.Student;
import lineardom.domination.grading.verdict.Mark;
import lineardom.domination.grading.verdict.Note;
import lineardom.domination.grading.verdict.StudentResult;
import lineardom.io.Echo;

/**
 * Something that the grader should settle: a mark that is left to them, or a pass that may not deserve its points.
 *
 * @param file the move file's name, or an empty string if it is about the whole student
 */
public record ToLookAt(Student student, String file, String why) {
    /** Nothing is left for a student whose points the grader has given. */
    public static List<ToLookAt> in(List<Grade> grades) {
        return grades.stream()
                .filter(grade -> grade.decided().points().isEmpty())
                .flatMap(grade -> in(grade.result()))
                .toList();
    }

    private static Stream<ToLookAt> in(StudentResult result) {
        if (result.whyNoBoard().isPresent()) {
            return Stream.of(new ToLookAt(
                    result.student(),
                    "",
                    "no board in any run: " + result.whyNoBoard().get()));
        }
        return result.marks().stream()
                .filter(mark -> !mark.notes().contains(Note.DECIDED))
                .filter(mark -> mark.verdict().isOpen() || mark.passed() && mark.endedBadly())
                .map(mark -> new ToLookAt(result.student(), mark.test().name(), mark.verdict() + why(mark, result)));
    }

    private static String why(Mark mark, StudentResult result) {
        List<String> files = result.crashes().isEmpty() ? mark.files() : result.crashes();
        return mark.passed()
                ? ", but " + String.join("; ", mark.notesInWords()) + ": see " + Echo.name(files.get(0))
                : ": " + mark.detail().get(0);
    }
}
