package lineardom.domination.grading.verdict;

import java.util.List;
import java.util.Optional;
import lineardom.domination.grading.submission.Student;
import lineardom.domination.rules.Reading;

/**
 * One student's marks.
 *
 * @param ownTests the marks on the student's own move files, which count for nothing
 * @param agreement the reading that reproduces all of the outputs, where the course's does not
 * @param crashes the files with a crash message that fits no game
 * @param whyNoBoard if the program was run and never showed a board, the first line of its error
 * @param smallest if the program was run, the smallest file that shows its first failure
 */
public record StudentResult(
        Student student,
        List<Mark> marks,
        List<Mark> ownTests,
        Optional<ReadingSearch.Agreement> agreement,
        List<String> crashes,
        Optional<String> whyNoBoard,
        Optional<SmallFailure> smallest) {

    /** Every mark of a student who was late says so. */
    public StudentResult {
        marks = student.late()
                ? marks.stream().map(mark -> mark.noting(Note.LATE)).toList()
                : marks;
    }

    public static StudentResult of(Student student, List<Mark> marks) {
        return new StudentResult(
                student, marks, List.of(), Optional.empty(), List.of(), Optional.empty(), Optional.empty());
    }

    public StudentResult withMarks(List<Mark> others) {
        return new StudentResult(student, others, ownTests, agreement, crashes, whyNoBoard, smallest);
    }

    public StudentResult withSmallest(Optional<SmallFailure> small) {
        return new StudentResult(student, marks, ownTests, agreement, crashes, whyNoBoard, small);
    }

    public boolean passed() {
        return passes() == marks.size();
    }

    public int passes() {
        return passesAmong(marks);
    }

    /** Whether some mark, or a program that may never have started, is left to the grader. */
    public boolean isOpen() {
        return whyNoBoard.isPresent()
                || marks.stream().anyMatch(mark -> mark.verdict().isOpen());
    }

    /** The student's reading, on a failed row. */
    public Optional<Reading> readingOn(Mark mark) {
        return mark.verdict() == Verdict.FAIL ? agreement.map(ReadingSearch.Agreement::reading) : Optional.empty();
    }

    /** Such as {@code own tests: 2 of 2 right}; nothing with none. */
    public Optional<String> ownTestsInWords() {
        return ownTests.isEmpty()
                ? Optional.empty()
                : Optional.of("own tests: " + passesAmong(ownTests) + " of " + ownTests.size() + " right");
    }

    private static int passesAmong(List<Mark> marks) {
        int passes = 0;
        for (Mark mark : marks) {
            passes += mark.passed() ? 1 : 0;
        }
        return passes;
    }
}
