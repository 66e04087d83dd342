package lineardom.domination.grading.points;

import java.util.function.Predicate;
import lineardom.domination.grading.parse.ScoreCheck;
import lineardom.domination.grading.verdict.Note;
import lineardom.domination.grading.verdict.StudentResult;
import lineardom.domination.grading.verdict.TestResult;

/** The faults that {@code grade --deduct} can take points off for. Each is taken at most once from a student. */
public enum Deduction {
    LATE("your work was late", result -> result.student().late()),
    FINAL_BOARD_ONLY(
            "your program prints only the final board, and not one after each play", noted(Note.FINAL_BOARD_ONLY)),
    SCORE(
            "the final score is wrong or missing",
            result -> result.testResults().stream().anyMatch(Deduction::lacksItsScore)),
    CRASHED("your program crashed", noted(Note.CRASHED)),
    OTHER_MARKS("your boards use other marks than X and O", noted(Note.OTHER_MARKS)),
    OWN_TESTS(
            "you handed in fewer than two move files of your own",
            result -> result.inventory().ownTests().stream().anyMatch(count -> count < 2));

    private final String reason;
    private final Predicate<StudentResult> applies;

    Deduction(String reason, Predicate<StudentResult> applies) {
        this.reason = reason;
        this.applies = applies;
    }

    /** Returns the reason, as it is told to the student. */
    public String reason() {
        return reason;
    }

    boolean appliesTo(StudentResult result) {
        return applies.test(result);
    }

    private static Predicate<StudentResult> noted(Note note) {
        return result -> result.testResults().stream()
                .anyMatch(testResult -> testResult.notes().contains(note));
    }

    private static boolean lacksItsScore(TestResult testResult) {
        return testResult.score() == ScoreCheck.WRONG
                || testResult.hasBoards() && testResult.score() == ScoreCheck.NOT_FOUND;
    }
}
