package lineardom.domination.grading;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import lineardom.console.Progress;
import lineardom.domination.grading.expected.TestCase;
import lineardom.domination.grading.match.GameMatcher;
import lineardom.domination.grading.source.Outputs;
import lineardom.domination.grading.source.ProgramRun;
import lineardom.domination.grading.submission.Submission;
import lineardom.domination.grading.verdict.Cause;
import lineardom.domination.grading.verdict.Mark;
import lineardom.domination.grading.verdict.Marker;
import lineardom.domination.grading.verdict.Note;
import lineardom.domination.grading.verdict.StudentResult;
import lineardom.domination.grading.verdict.Verdict;
import lineardom.domination.rules.Rules;

/** Runs a student's program on ever smaller move files, to show them its first failure in a few plays. */
public final class SmallFileSearch {
    private final ProgramRun program;
    private final Submission submission;
    private final Progress progress;
    private final List<Mark> runs = new ArrayList<>();

    public SmallFileSearch(ProgramRun program, Submission submission, Progress progress) {
        this.program = program;
        this.submission = submission;
        this.progress = progress;
    }

    /** A program that never prints a board, such as one that does not compile, has no small file to learn from. */
    public Optional<Mark> smallestFailure(StudentResult result) {
        List<Mark> marks = result.marks();
        boolean showsABoard =
                !marks.stream().allMatch(mark -> showsNothing(mark) && (marks.size() > 1 || !mark.endedBadly()));
        return marks.stream()
                .filter(mark -> showsABoard && mark.verdict() == Verdict.FAIL)
                .findFirst()
                .flatMap(this::shrink);
    }

    /** A program that hangs would cost its timeout a hundred times over, so the search stops at the first hang. */
    private Optional<Mark> shrink(Mark failure) {
        TestCase test = failure.test();
        List<Mark> failures = new ArrayList<>();
        runs.add(failure);
        Shrinker.shrink(new Shrinker.Moves(test.size(), test.rules().window(), test.plays()), failure.play(), moves -> {
            if (runs.get(runs.size() - 1).notes().contains(Note.TIMED_OUT)) {
                return false;
            }
            progress.update(() -> "Making the failure small: run " + runs.size() + " of at most " + Shrinker.MOST_RUNS);
            Rules rules = new Rules(moves.size(), moves.window(), test.rules().reading());
            TestCase smaller = new TestCase(test.name(), rules, moves.plays());
            Outputs outputs = program.collectInPlaceOf(test, smaller, submission);
            Mark mark = new Marker(outputs, GameMatcher.match(outputs)).markOn(smaller);
            runs.add(mark);
            return isLike(failure, mark) && failures.add(mark);
        });
        return failures.stream().reduce((larger, smaller) -> smaller);
    }

    /** A tiny file may upset a program in some new way, which is not the failure that is being shown. */
    private static boolean isLike(Mark failure, Mark other) {
        if (other.verdict() != Verdict.FAIL || other.notes().contains(Note.TIMED_OUT)) {
            return false;
        }
        return failure.endedBadly()
                ? other.endedBadly()
                : !other.endedBadly()
                        && areAlike(failure.cause().orElseThrow(), other.cause().orElseThrow());
    }

    /** With fewer plays there may be only one board, or none after a play that is rejected. */
    private static boolean areAlike(Cause one, Cause other) {
        Set<Cause> both = EnumSet.of(one, other);
        return one == other
                || both.contains(Cause.FINAL_BOARD_DIFFERS) && !both.contains(Cause.NO_BOARD_FOUND)
                || both.equals(Set.of(Cause.REJECTED_A_VALID_PLAY, Cause.STOPPED_EARLY));
    }

    private static boolean showsNothing(Mark mark) {
        return mark.cause().equals(Optional.of(Cause.NO_BOARD_FOUND));
    }
}
