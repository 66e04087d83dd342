package lineardom.domination.grading.export;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import lineardom.domination.grading.expected.Grid;
import lineardom.domination.grading.parse.ScoreCheck;
import lineardom.domination.grading.verdict.ReadingSearch;
import lineardom.domination.grading.verdict.StudentResult;
import lineardom.domination.grading.verdict.TestResult;
import lineardom.domination.grading.verdict.Verdict;
import lineardom.domination.rules.Reading;
import lineardom.domination.text.Settings;
import lineardom.io.Echo;
import lineardom.io.Words;

/**
 * Writes the detailed results that {@code grade} prints for one student: each verdict with its explanation, and any
 * other interpretation of the rules (a {@link Reading}) under which their outputs would be correct.
 */
public final class Feedback {
    private Feedback() {}

    public static List<String> of(StudentResult result, SmallFileText small) {
        List<String> lines = new ArrayList<>();
        result.testResults().forEach(testResult -> lines.addAll(on(testResult, result)));
        for (String file : result.crashes()) {
            lines.add(Echo.name(file) + " has a crash message that fits no game.");
        }
        if (!result.passed()) {
            addInterpretation(result, lines);
        }
        result.smallest().ifPresent(failure -> lines.addAll(small.of(failure)));
        if (!result.ownTests().isEmpty()) {
            lines.add(result.ownTestsInWords().orElseThrow());
            result.ownTests().forEach(testResult -> lines.add("  " + headline(testResult)));
        }
        lines.addAll(summaryOf(result));
        return lines;
    }

    /** Returns a short form for a terminal: a line for each move file, and the details of only the first failure. */
    public static List<String> onOneScreen(StudentResult result, SmallFileText small) {
        List<String> lines = new ArrayList<>();
        for (TestResult testResult : result.testResults()) {
            lines.add(headline(testResult)
                    + (testResult.notesInWords().isEmpty()
                            ? ""
                            : " (" + String.join("; ", testResult.notesInWords()) + ")"));
        }
        Optional<TestResult> firstNotPassed = result.testResults().stream()
                .filter(testResult -> !testResult.passed())
                .findFirst();
        lines.addAll(result.smallest()
                .map(small::of)
                .or(() -> firstNotPassed.map(TestResult::detail))
                .orElse(List.of()));
        lines.addAll(summaryOf(result));
        return lines;
    }

    /** A wrong score or winner changes no verdict, but the student should know of it. */
    static Optional<String> wrongScoreIn(StudentResult result) {
        List<TestResult> wrong = result.testResults().stream()
                .filter(testResult -> testResult.score() == ScoreCheck.WRONG)
                .toList();
        return wrong.stream()
                .findFirst()
                .map(testResult -> "The score or the winner is wrong for "
                        + Echo.name(testResult.test().name())
                        + (wrong.size() > 1 ? " (and " + (wrong.size() - 1) + " more)" : "") + ": "
                        + rightScoreOf(testResult)
                        + ".");
    }

    private static String rightScoreOf(TestResult testResult) {
        int x = testResult.comparedWith().finalBoard().count(Grid.X);
        int o = testResult.comparedWith().finalBoard().count(Grid.O);
        return "the game ends X " + x + ", O " + o + ", " + (x == o ? "a tie" : "so " + (x > o ? "X" : "O") + " wins");
    }

    private static List<String> summaryOf(StudentResult result) {
        List<String> lines = new ArrayList<>(wrongScoreIn(result).stream().toList());
        long open = result.testResults().stream()
                .filter(testResult -> testResult.verdict().isOpen())
                .count();
        long failed = result.testResults().size() - result.passes() - open;
        lines.add(result.passes() + " passed, " + failed + " failed"
                + (open > 0 ? ", " + open + " left to the grader" : ""));
        return lines;
    }

    static List<String> on(TestResult testResult, StudentResult result) {
        List<String> lines = new ArrayList<>(List.of(headline(testResult)));
        for (String line : testResult.detail()) {
            lines.add("  " + line);
        }
        if (!testResult.notesInWords().isEmpty()) {
            lines.add("  Notes: " + String.join("; ", testResult.notesInWords()));
        }
        if (result.readingOn(testResult).isPresent()) {
            lines.add("  The whole output agrees with "
                    + Settings.asOptions(
                            result.readingOn(testResult).get(),
                            testResult.test().rules().reading()));
        }
        return lines;
    }

    /** Names the move files that were too large to play under every interpretation, which is called {@code sought}. */
    static List<String> skippedSearches(List<StudentResult> results, String sought) {
        return results.stream()
                .filter(result ->
                        result.testResults().stream().anyMatch(testResult -> testResult.verdict() == Verdict.FAIL))
                .flatMap(result -> result.testResults().stream())
                .filter(testResult -> (testResult.passed() || testResult.verdict() == Verdict.FAIL)
                        && !ReadingSearch.canSearch(testResult.test()))
                .map(testResult -> "The search for " + sought + " skipped "
                        + Echo.name(testResult.test().name()) + ", which is " + ReadingSearch.LIMITS + ".")
                .distinct()
                .toList();
    }

    private static String headline(TestResult testResult) {
        return testResult.verdict() + " " + Echo.name(testResult.test().name())
                + (testResult.fault().isEmpty() ? "" : ": " + testResult.fault());
    }

    private static void addInterpretation(StudentResult result, List<String> lines) {
        List<String> skipped = skippedSearches(List.of(result), "another interpretation of the rules");
        lines.addAll(skipped);
        if (result.agreement().isPresent()) {
            ReadingSearch.Agreement agreement = result.agreement().get();
            int outputs = agreement.count();
            lines.add("That interpretation of the rules reproduces "
                    + (outputs == 1
                            ? "the one output."
                            : outputs == 2 ? "both outputs." : "all " + outputs + " outputs."));
            lines.add("In words, "
                    + ReadingWords.of(
                            agreement.reading(),
                            result.testResults().stream()
                                    .filter(testResult -> !testResult.passed())
                                    .findFirst()
                                    .orElseThrow()
                                    .test()
                                    .rules()
                                    .reading())
                    + ".");
            int others = agreement.alike().cardinality() - 1;
            if (others > 0) {
                lines.add(Words.count(others, "other interpretation fits", "other interpretations fit")
                        + " as well. To narrow it down, grade the files that the generate command writes.");
            }
        } else if (skipped.isEmpty()
                && result.diagnosis().searched()
                && result.testResults().stream()
                        .anyMatch(testResult -> !testResult.passed() && testResult.hasBoards())) {
            lines.add("No other interpretation of the rules reproduces all of the outputs.");
        }
    }
}
