package lineardom.domination.grading;

import java.util.EnumSet;
import java.util.Optional;
import java.util.Set;
import lineardom.console.Progress;
import lineardom.domination.grading.expected.TestCase;
import lineardom.domination.grading.match.GameMatcher;
import lineardom.domination.grading.source.Outputs;
import lineardom.domination.grading.source.ProgramRun;
import lineardom.domination.grading.source.RunLog;
import lineardom.domination.grading.verdict.Acceptance;
import lineardom.domination.grading.verdict.Cause;
import lineardom.domination.grading.verdict.Note;
import lineardom.domination.grading.verdict.ReadingSearch;
import lineardom.domination.grading.verdict.SmallFailure;
import lineardom.domination.grading.verdict.StudentResult;
import lineardom.domination.grading.verdict.TestEvaluator;
import lineardom.domination.grading.verdict.TestResult;
import lineardom.domination.grading.verdict.Verdict;

/**
 * Finds a move file of a few plays that still shows a student's first failure, since a long game is hard to debug.
 * {@link Shrinker} proposes smaller files, and this class runs the program on each and checks that it fails alike.
 */
public final class SmallFileSearch {
    private final ProgramRun program;
    private final ReadingSearch search;
    private final Acceptance acceptance;
    private final Progress progress;
    private int runs;
    private boolean timedOut;
    private Optional<Outputs> smallest = Optional.empty();
    private TestResult smallestResult;

    /** {@code program} keeps only the latest student's build, so search before the next student is run. */
    public SmallFileSearch(ProgramRun program, ReadingSearch search, Acceptance acceptance, Progress progress) {
        this.program = program;
        this.search = search;
        this.acceptance = acceptance;
        this.progress = progress;
    }

    /** Shrinks the student's first failure. If no smaller file shows it, the result has the course's own file. */
    public Optional<SmallFailure> smallestFailure(StudentResult result) {
        Optional<TestResult> first = result.testResults().stream()
                .filter(testResult -> result.whyNoBoard().isEmpty() && testResult.verdict() == Verdict.FAIL)
                .findFirst();
        return first.map(failure -> {
            TestCase test = failure.test();
            smallestResult = failure;
            timedOut = failure.notes().contains(Note.TIMED_OUT);
            Shrinker.shrink(
                    new Shrinker.Moves(test.size(), test.rules().window(), test.plays()),
                    failure.play(),
                    moves -> failsAlike(failure, moves));
            Optional<ReadingSearch.Agreement> agreement = smallest.map(outputs -> evaluatorOf(outputs)
                            .resultFor(result.student(), search)
                            .agreement())
                    .orElse(result.agreement());
            return new SmallFailure(test, smallestResult, search.onASmallFile(agreement, result.agreement()));
        });
    }

    /** Returns the log of the run on the smallest file, if one smaller than the course's was found. */
    public Optional<RunLog> smallestRun() {
        return smallest.flatMap(Outputs::log);
    }

    /** A program that hangs would cost its timeout a hundred times over, so the search stops at the first hang. */
    private boolean failsAlike(TestResult failure, Shrinker.Moves moves) {
        if (timedOut) {
            return false;
        }
        runs++;
        progress.update(() -> "Making the failure small: run " + runs + " of at most " + Shrinker.MOST_RUNS);
        Outputs outputs = program.collectInPlaceOf(failure.test(), moves.size(), moves.window(), moves.plays());
        TestResult testResult = evaluatorOf(outputs).testResults().get(0);
        timedOut = testResult.notes().contains(Note.TIMED_OUT);
        if (!isLike(failure, testResult)) {
            return false;
        }
        smallest = Optional.of(outputs);
        smallestResult = testResult;
        return true;
    }

    private TestEvaluator evaluatorOf(Outputs outputs) {
        return new TestEvaluator(outputs, GameMatcher.match(outputs), acceptance);
    }

    /** Tells whether {@code other} is the same kind of failure, since a tiny file may break a program in a new way. */
    private static boolean isLike(TestResult failure, TestResult other) {
        if (other.verdict() != Verdict.FAIL || other.notes().contains(Note.TIMED_OUT)) {
            return false;
        }
        return failure.endedBadly()
                ? other.endedBadly()
                : !other.endedBadly()
                        && areAlike(failure.cause().orElseThrow(), other.cause().orElseThrow());
    }

    /**
     * Tells whether two causes may be the same bug. A shorter file may give only one board, which hides the cause, or
     * may end at a rejected play, which looks like stopping early.
     */
    private static boolean areAlike(Cause one, Cause other) {
        Set<Cause> both = EnumSet.of(one, other);
        boolean causeIsHidden = both.contains(Cause.FINAL_BOARD_DIFFERS) && !both.contains(Cause.NO_BOARD_FOUND);
        boolean bothOmitAPlay = both.equals(Set.of(Cause.REJECTED_A_VALID_PLAY, Cause.STOPPED_EARLY));
        return one == other || causeIsHidden || bothOmitAPlay;
    }
}
