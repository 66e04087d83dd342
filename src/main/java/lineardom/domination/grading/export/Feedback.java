package lineardom.domination.grading.export;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import lineardom.domination.grading.expected.Grid;
import lineardom.domination.grading.parse.ScoreCheck;
import lineardom.domination.grading.verdict.Mark;
import lineardom.domination.grading.verdict.ReadingSearch;
import lineardom.domination.grading.verdict.StudentResult;
import lineardom.domination.grading.verdict.Verdict;
import lineardom.domination.text.Settings;
import lineardom.io.Echo;
import lineardom.io.Words;

/** One student's detail, as {@code grade} prints it. */
public final class Feedback {
    private Feedback() {}

    public static List<String> of(StudentResult result, SmallFileText small) {
        List<String> lines = new ArrayList<>();
        result.marks().forEach(mark -> lines.addAll(on(mark, result)));
        for (String file : result.crashes()) {
            lines.add(Echo.name(file) + " has a crash message that fits no game.");
        }
        if (!result.passed()) {
            addReading(result, lines);
        }
        result.smallest().ifPresent(failure -> lines.addAll(small.of(failure)));
        if (!result.ownTests().isEmpty()) {
            lines.add(result.ownTestsInWords().orElseThrow());
            result.ownTests().forEach(mark -> lines.add("  " + headline(mark)));
        }
        lines.addAll(summaryOf(result));
        return lines;
    }

    /** What a student who has run their program sees on a terminal: a line for each file, and then the small file. */
    public static List<String> onOneScreen(StudentResult result, SmallFileText small) {
        List<String> lines = new ArrayList<>();
        for (Mark mark : result.marks()) {
            lines.add(headline(mark)
                    + (mark.notesInWords().isEmpty() ? "" : " (" + String.join("; ", mark.notesInWords()) + ")"));
        }
        Optional<Mark> firstNotPassed =
                result.marks().stream().filter(mark -> !mark.passed()).findFirst();
        lines.addAll(result.smallest()
                .map(small::of)
                .or(() -> firstNotPassed.map(Mark::detail))
                .orElse(List.of()));
        lines.addAll(summaryOf(result));
        return lines;
    }

    /** A wrong score or winner changes no verdict, but the student should know of it. */
    static Optional<String> wrongScoreIn(StudentResult result) {
        List<Mark> wrong = result.marks().stream()
                .filter(mark -> mark.score() == ScoreCheck.WRONG)
                .toList();
        return wrong.stream()
                .findFirst()
                .map(mark -> "The score or the winner is wrong for "
                        + Echo.name(mark.test().name())
                        + (wrong.size() > 1 ? " (and " + (wrong.size() - 1) + " more)" : "") + ": " + rightScoreOf(mark)
                        + ".");
    }

    private static String rightScoreOf(Mark mark) {
        int x = mark.judgedAs().finalBoard().count(Grid.X);
        int o = mark.judgedAs().finalBoard().count(Grid.O);
        return "the game ends X " + x + ", O " + o + ", " + (x == o ? "a tie" : "so " + (x > o ? "X" : "O") + " wins");
    }

    private static List<String> summaryOf(StudentResult result) {
        List<String> lines = new ArrayList<>(wrongScoreIn(result).stream().toList());
        long open =
                result.marks().stream().filter(mark -> mark.verdict().isOpen()).count();
        long failed = result.marks().size() - result.passes() - open;
        lines.add(result.passes() + " passed, " + failed + " failed"
                + (open > 0 ? ", " + open + " left to the grader" : ""));
        return lines;
    }

    static List<String> on(Mark mark, StudentResult result) {
        List<String> lines = new ArrayList<>(List.of(headline(mark)));
        for (String line : mark.detail()) {
            lines.add("  " + line);
        }
        if (!mark.notesInWords().isEmpty()) {
            lines.add("  Notes: " + String.join("; ", mark.notesInWords()));
        }
        if (result.readingOn(mark).isPresent()) {
            lines.add("  The whole output agrees with "
                    + Settings.asOptions(
                            result.readingOn(mark).get(), mark.test().rules().reading()));
        }
        return lines;
    }

    static List<String> skippedSearches(List<StudentResult> results) {
        return results.stream()
                .filter(result -> result.marks().stream().anyMatch(mark -> mark.verdict() == Verdict.FAIL))
                .flatMap(result -> result.marks().stream())
                .filter(mark ->
                        (mark.passed() || mark.verdict() == Verdict.FAIL) && !ReadingSearch.canSearch(mark.test()))
                .map(mark -> "The search for a reading skipped "
                        + Echo.name(mark.test().name()) + ", which is " + ReadingSearch.LIMITS + ".")
                .distinct()
                .toList();
    }

    private static String headline(Mark mark) {
        return mark.verdict() + " " + Echo.name(mark.test().name())
                + (mark.fault().isEmpty() ? "" : ": " + mark.fault());
    }

    private static void addReading(StudentResult result, List<String> lines) {
        List<String> skipped = skippedSearches(List.of(result));
        lines.addAll(skipped);
        if (result.agreement().isPresent()) {
            ReadingSearch.Agreement agreement = result.agreement().get();
            int outputs = agreement.count();
            lines.add("That reading reproduces "
                    + (outputs == 1
                            ? "the one output."
                            : outputs == 2 ? "both outputs." : "all " + outputs + " outputs."));
            lines.add("In words, "
                    + ReadingWords.of(
                            agreement.reading(),
                            result.marks().stream()
                                    .filter(mark -> !mark.passed())
                                    .findFirst()
                                    .orElseThrow()
                                    .test()
                                    .rules()
                                    .reading())
                    + ".");
            int others = agreement.alike().cardinality() - 1;
            if (others > 0) {
                lines.add(Words.count(others, "other reading fits", "other readings fit")
                        + " as well; the files of the generate command tell more.");
            }
        } else if (skipped.isEmpty() && result.marks().stream().anyMatch(mark -> !mark.passed() && mark.hasBoards())) {
            lines.add("No other reading of the rules reproduces all of the outputs.");
        }
    }
}
