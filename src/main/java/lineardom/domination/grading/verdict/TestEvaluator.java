package lineardom.domination.grading.verdict;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import lineardom.domination.grading.expected.TestCase;
import lineardom.domination.grading.match.FoundGame;
import lineardom.domination.grading.match.Matches;
import lineardom.domination.grading.parse.PrintedGame;
import lineardom.domination.grading.source.Outputs;
import lineardom.domination.grading.source.RunLog;
import lineardom.domination.grading.submission.Student;

/**
 * Produces one student's result: a verdict on each move file, and a diagnosis of the program as a whole. {@link
 * EvidenceCheck} picks the output for each file, and {@link GameVerdict} compares it with the correct boards. Wrong
 * outputs are then compared again under any other rules that the grader allows with {@code --accept}.
 */
public final class TestEvaluator {
    private final Outputs outputs;
    private final Acceptance acceptance;
    private final EvidenceCheck evidence;

    /** This has the printed game that each move file's verdict rests on. */
    private final Map<TestCase, PrintedGame> compared = new LinkedHashMap<>();

    /** This has the game that an output is compared with, where {@code --accept} makes it differ from the course's. */
    private final Map<TestCase, TestCase> acceptedGames = new HashMap<>();

    public TestEvaluator(Outputs outputs, Matches matches, Acceptance acceptance) {
        this.outputs = outputs;
        this.acceptance = acceptance;
        this.evidence = new EvidenceCheck(outputs, matches, this::compare);
    }

    /** {@code search} looks for another interpretation of the rules that would explain the student's failures. */
    public StudentResult resultFor(Student student, ReadingSearch search) {
        List<String> crashes = evidence.unmatched().stream()
                .filter(game -> game.printedGame().crashed()
                        && game.printedGame().played().isEmpty())
                .map(game -> game.output().shown())
                .toList();
        List<TestResult> all = testResults();
        int courseFiles = outputs.known().courseTests().size();
        List<TestResult> testResults = all.subList(0, courseFiles).stream()
                .map(testResult -> crashes.isEmpty() ? testResult : testResult.withNote(Note.CRASHED))
                .toList();
        boolean mayTryAccepting =
                acceptance.equals(Acceptance.NONE) && compared.keySet().stream().allMatch(ReadingSearch::canSearch);
        StudentResult.Diagnosis diagnosis = new StudentResult.Diagnosis(
                ReadingSearch.isWorthMaking(testResults),
                search.forStudent(testResults, compared),
                mayTryAccepting ? passesIfAccepted(all.subList(0, courseFiles)) : 0,
                crashes,
                outputs.log().flatMap(RunLog::whyNoBoard));
        List<TestResult> ownTests = all.subList(courseFiles, all.size());
        return new StudentResult(student, testResults, ownTests, outputs.inventory(), diagnosis, Optional.empty());
    }

    /** Returns the results on the course's move files, followed by those on the student's own. */
    public List<TestResult> testResults() {
        List<TestResult> strict =
                outputs.known().all().stream().map(evidence::resultOn).toList();
        acceptedGames.putAll(acceptance.gamesFor(compared, finishedGames(strict)));
        return strict.stream()
                .map(testResult -> acceptedGames.containsKey(testResult.test())
                        ? evidence.resultOn(testResult.test())
                        : testResult)
                .toList();
    }

    /** Returns how many of the failures would pass under {@code --accept open}. */
    private int passesIfAccepted(List<TestResult> testResults) {
        Map<TestCase, TestCase> open = Acceptance.OPEN.gamesFor(compared, finishedGames(testResults));
        return (int) testResults.stream()
                .filter(testResult -> testResult.verdict() == Verdict.FAIL && open.containsKey(testResult.test()))
                .filter(testResult -> compared.get(testResult.test()).shows(open.get(testResult.test())))
                .count();
    }

    /**
     * Returns the games that are evidence of how a program interprets the rules: those that passed, and those that have
     * boards and neither crashed nor timed out.
     */
    private List<TestCase> finishedGames(List<TestResult> testResults) {
        return testResults.stream()
                .limit(outputs.known().courseTests().size())
                .filter(testResult -> testResult.passed() || testResult.hasBoards() && !testResult.endedBadly())
                .map(TestResult::test)
                .toList();
    }

    private TestResult compare(TestCase test, FoundGame game) {
        compared.put(test, game.printedGame());
        return GameVerdict.of(acceptedGames.getOrDefault(test, test), game).withTest(test);
    }
}
