package lineardom.domination.grading;

import static java.util.stream.Collectors.toSet;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import lineardom.domination.grading.expected.KnownGames;
import lineardom.domination.grading.expected.TestCase;
import lineardom.domination.grading.export.GradingExplanation;
import lineardom.domination.grading.match.GameMatcher;
import lineardom.domination.grading.match.Matches;
import lineardom.domination.grading.source.OutputSource;
import lineardom.domination.grading.source.Outputs;
import lineardom.domination.grading.source.RunLog;
import lineardom.domination.grading.source.SavedFiles;
import lineardom.domination.grading.submission.Student;
import lineardom.domination.grading.submission.Submission;
import lineardom.domination.grading.submission.Unpacker;
import lineardom.domination.grading.verdict.Acceptance;
import lineardom.domination.grading.verdict.ReadingSearch;
import lineardom.domination.grading.verdict.StudentResult;
import lineardom.domination.grading.verdict.TestEvaluator;
import lineardom.domination.grading.verdict.TestResult;
import lineardom.domination.grading.verdict.Verdict;
import lineardom.io.Echo;
import lineardom.io.UserError;

/**
 * Grades one student's Linear Domination program. It collects the outputs (saved files, or fresh runs), matches each
 * printed game to its move file, and gives a verdict on each of the course's move files. It writes no report.
 */
public final class Grader {
    private final KnownGames course;
    private final OutputSource source;
    private final ReadingSearch search;
    private final Acceptance acceptance;

    /** A student's results, the log of their program's runs if there were any, and the text of {@code --why}. */
    public record Graded(StudentResult result, Optional<RunLog> log, Supplier<List<String>> why) {}

    public Grader(KnownGames course, OutputSource source, ReadingSearch search, Acceptance acceptance) {
        this.course = course;
        this.source = source;
        this.search = search;
        this.acceptance = acceptance;
    }

    public Graded grade(Submission submission) {
        return grade(submission.student(), submission.names(), () -> source.collect(submission, course));
    }

    /** An exception makes only this student's results UNREAD, so that the rest of the class is still graded. */
    private Graded grade(Student student, List<String> files, Supplier<Outputs> collected) {
        String cause;
        try {
            Outputs outputs = collected.get();
            Matches matches = GameMatcher.match(outputs);
            StudentResult result = new TestEvaluator(outputs, matches, acceptance).resultFor(student, search);
            return new Graded(result, outputs.log(), () -> GradingExplanation.of(outputs, matches, result));
        } catch (Unpacker.LimitExceeded | UserError refused) {
            cause = refused.getMessage();
        } catch (OutOfMemoryError tooMuch) {
            cause = "what was handed in does not fit in Java's memory";
        } catch (RuntimeException | Error fault) {
            cause = "lineardom failed on these files (" + Echo.shortened(fault.toString(), 150) + ")";
        }
        List<String> detail = List.of("Not read: " + cause);
        List<TestResult> testResults = course.courseTests().stream()
                .map(test -> TestResult.withoutComparison(test, Verdict.UNREAD, files, detail))
                .toList();
        return new Graded(StudentResult.of(student, testResults), Optional.empty(), () -> detail);
    }

    /** Grades a single output. Move files that it has no game for are left out instead of being MISSING. */
    public Graded gradeOneOutput(String name, Supplier<Outputs> outputs) {
        Graded all = grade(Student.named(name), List.of(name), outputs);
        List<TestResult> testResults = all.result().testResults().stream()
                .filter(testResult -> testResult.verdict() != Verdict.MISSING)
                .toList();
        if (testResults.isEmpty()) {
            throw new UserError(
                    "it fits none of the move files, nor does its name; give the one that it is the output of");
        }
        return new Graded(all.result().withTestResults(testResults), all.log(), all.why());
    }

    /**
     * Returns the names of the move files that a submission has saved outputs of. {@code SubmissionFinder} uses them to
     * tell a class from one student.
     */
    public Set<String> gamesIn(Submission submission) {
        try {
            Matches matches = GameMatcher.match(new SavedFiles().collect(submission, course));
            return course.courseTests().stream()
                    .filter(test -> matches.runsOf(test).stream()
                            .anyMatch(game -> !game.printedGame().isBlank()))
                    .map(TestCase::name)
                    .collect(toSet());
        } catch (RuntimeException | Error reportedWhenTheStudentIsGraded) {
            return Set.of();
        }
    }
}
