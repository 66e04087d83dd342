package lineardom.domination.grading.verdict;

import java.util.List;
import java.util.Optional;
import lineardom.domination.grading.source.Inventory;
import lineardom.domination.grading.submission.Student;
import lineardom.domination.rules.Reading;

/**
 * All that grading found out about one student before points are given: a verdict on each of the course's move files,
 * and a diagnosis of their program.
 *
 * @param ownTests the results on the student's own move files, which change no verdict
 * @param smallest if the program was run, the smallest file that shows its first failure
 */
public record StudentResult(
        Student student,
        List<TestResult> testResults,
        List<TestResult> ownTests,
        Inventory inventory,
        Diagnosis diagnosis,
        Optional<SmallFailure> smallest) {

    /**
     * What is known of the program as a whole.
     *
     * @param searched whether other interpretations of the rules were tried
     * @param agreement another interpretation of the rules under which all of the outputs would be correct
     * @param passesIfAccepted how many of the failed files would pass under {@code --accept open}
     * @param crashes the files with a crash message that fits no game
     * @param whyNoBoard if the program was run and never showed a board, the first line of its error
     */
    public record Diagnosis(
            boolean searched,
            Optional<ReadingSearch.Agreement> agreement,
            int passesIfAccepted,
            List<String> crashes,
            Optional<String> whyNoBoard) {}

    /** Adds the note LATE to every result of a student who was late. */
    public StudentResult {
        testResults = student.late()
                ? testResults.stream()
                        .map(testResult -> testResult.withNote(Note.LATE))
                        .toList()
                : testResults;
    }

    public static StudentResult of(Student student, List<TestResult> testResults) {
        Diagnosis none = new Diagnosis(false, Optional.empty(), 0, List.of(), Optional.empty());
        return new StudentResult(student, testResults, List.of(), Inventory.EMPTY, none, Optional.empty());
    }

    public StudentResult withTestResults(List<TestResult> others) {
        return new StudentResult(student, others, ownTests, inventory, diagnosis, smallest);
    }

    public StudentResult withSmallest(Optional<SmallFailure> small) {
        return new StudentResult(student, testResults, ownTests, inventory, diagnosis, small);
    }

    public Optional<ReadingSearch.Agreement> agreement() {
        return diagnosis.agreement();
    }

    public List<String> crashes() {
        return diagnosis.crashes();
    }

    /** Returns the first error line of a program that never showed a board, until the grader has decided every file. */
    public Optional<String> whyNoBoard() {
        return diagnosis
                .whyNoBoard()
                .filter(why -> !testResults.stream()
                        .allMatch(testResult -> testResult.notes().contains(Note.DECIDED)));
    }

    /** Tells whether programs were run and none showed a board, which suggests that the run command is at fault. */
    public static boolean noneShowedABoard(List<StudentResult> results) {
        return results.stream().anyMatch(result -> result.whyNoBoard().isPresent())
                && results.stream()
                        .allMatch(result -> result.whyNoBoard().isPresent()
                                || result.testResults.stream()
                                        .allMatch(testResult ->
                                                testResult.verdict().isOpen()));
    }

    public boolean passed() {
        return passes() == testResults.size();
    }

    public int passes() {
        return passesAmong(testResults);
    }

    /** Tells whether the grader must settle a verdict, or look at a program that may never have started. */
    public boolean isOpen() {
        return whyNoBoard().isPresent()
                || testResults.stream()
                        .anyMatch(testResult -> testResult.verdict().isOpen());
    }

    /** Returns the interpretation of the rules that the program seems to follow, but only for a failed result. */
    public Optional<Reading> readingOn(TestResult testResult) {
        return testResult.verdict() == Verdict.FAIL && testResult.cause().isPresent()
                ? agreement().map(ReadingSearch.Agreement::reading)
                : Optional.empty();
    }

    /** Returns words such as {@code own tests: 2 of 2 right}, if the student has tests of their own. */
    public Optional<String> ownTestsInWords() {
        return ownTests.isEmpty()
                ? Optional.empty()
                : Optional.of("own tests: " + passesAmong(ownTests) + " of " + ownTests.size() + " right");
    }

    private static int passesAmong(List<TestResult> testResults) {
        int passes = 0;
        for (TestResult testResult : testResults) {
            passes += testResult.passed() ? 1 : 0;
        }
        return passes;
    }
}
