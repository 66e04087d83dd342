package lineardom.domination.grading.verdict;

import java.util.List;
import java.util.Optional;
import lineardom.domination.grading.source.Inventory;
import lineardom.domination.grading.submission.Student;
import lineardom.domination.rules.Reading;

/**
 * One student's marks.
 *
 * @param ownTests the marks on the student's own move files, which change no verdict
 * @param smallest if the program was run, the smallest file that shows its first failure
 */
public record StudentResult(
        Student student,
        List<Mark> marks,
        List<Mark> ownTests,
        Inventory inventory,
        Diagnosis diagnosis,
        Optional<SmallFailure> smallest) {

    /**
     * What is known of the program as a whole.
     *
     * @param agreement the reading that reproduces all of the outputs, where the course's does not
     * @param passesIfAccepted how many of the failed files would pass under {@code --accept open}
     * @param crashes the files with a crash message that fits no game
     * @param whyNoBoard if the program was run and never showed a board, the first line of its error
     */
    public record Diagnosis(
            Optional<ReadingSearch.Agreement> agreement,
            int passesIfAccepted,
            List<String> crashes,
            Optional<String> whyNoBoard) {}

    /** Every mark of a student who was late says so. */
    public StudentResult {
        marks = student.late()
                ? marks.stream().map(mark -> mark.noting(Note.LATE)).toList()
                : marks;
    }

    public static StudentResult of(Student student, List<Mark> marks) {
        Diagnosis none = new Diagnosis(Optional.empty(), 0, List.of(), Optional.empty());
        return new StudentResult(student, marks, List.of(), Inventory.EMPTY, none, Optional.empty());
    }

    public StudentResult withMarks(List<Mark> others) {
        return new StudentResult(student, others, ownTests, inventory, diagnosis, smallest);
    }

    public StudentResult withSmallest(Optional<SmallFailure> small) {
        return new StudentResult(student, marks, ownTests, inventory, diagnosis, small);
    }

    public Optional<ReadingSearch.Agreement> agreement() {
        return diagnosis.agreement();
    }

    public List<String> crashes() {
        return diagnosis.crashes();
    }

    /** If the program never showed a board, the first line of its error, until the grader has decided every file. */
    public Optional<String> whyNoBoard() {
        return diagnosis
                .whyNoBoard()
                .filter(why -> !marks.stream().allMatch(mark -> mark.notes().contains(Note.DECIDED)));
    }

    /** Whether programs were run, and none that could be started showed a board. */
    public static boolean noneShowedABoard(List<StudentResult> results) {
        return results.stream().anyMatch(result -> result.whyNoBoard().isPresent())
                && results.stream()
                        .allMatch(result -> result.whyNoBoard().isPresent()
                                || result.marks.stream()
                                        .allMatch(mark -> mark.verdict().isOpen()));
    }

    public boolean passed() {
        return passes() == marks.size();
    }

    public int passes() {
        return passesAmong(marks);
    }

    /** Whether some mark, or a program that may never have started, is left to the grader. */
    public boolean isOpen() {
        return whyNoBoard().isPresent()
                || marks.stream().anyMatch(mark -> mark.verdict().isOpen());
    }

    /** The student's reading, on a failed row. */
    public Optional<Reading> readingOn(Mark mark) {
        return mark.verdict() == Verdict.FAIL && mark.cause().isPresent()
                ? agreement().map(ReadingSearch.Agreement::reading)
                : Optional.empty();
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
