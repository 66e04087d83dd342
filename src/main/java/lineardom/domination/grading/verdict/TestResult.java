package lineardom.domination.grading.verdict;

import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import lineardom.domination.grading.expected.TestCase;
import lineardom.domination.grading.parse.ScoreCheck;

/**
 * One student's result on one move file, which is a row of the gradebook. It keeps no printed board, so that a large
 * class fits in memory.
 *
 * @param play the number of the first wrong play, or 0 if none can be named
 * @param shareRight of a failed game, how much was right, from 0 to 1
 * @param comparedWith the game that the output was compared with, which is the test unless {@code --accept} changed it
 * @param files the files that the verdict rests on, or that are in doubt
 * @param detail what a person is shown beneath the verdict
 */
public record TestResult(
        TestCase test,
        Verdict verdict,
        Optional<Cause> cause,
        int play,
        double shareRight,
        TestCase comparedWith,
        ScoreCheck score,
        List<String> files,
        Set<Note> notes,
        List<String> detail) {

    /** Makes the result for a move file that has no single output to compare. */
    public static TestResult withoutComparison(
            TestCase test, Verdict verdict, List<String> files, List<String> detail) {
        return new TestResult(
                test, verdict, Optional.empty(), 0, 0, test, ScoreCheck.NOT_FOUND, files, Set.of(), detail);
    }

    public boolean passed() {
        return verdict == Verdict.PASS;
    }

    /** Tells whether boards were read and compared, which they were not if the grader settled an open verdict. */
    public boolean hasBoards() {
        return passed()
                ? shareRight == 1
                : cause.filter(why -> why != Cause.NO_BOARD_FOUND).isPresent();
    }

    /** Tells whether the program crashed or timed out. */
    public boolean endedBadly() {
        return notes.contains(Note.CRASHED) || notes.contains(Note.TIMED_OUT);
    }

    /** Returns words such as {@code play 7 drew other cells}, or an empty string if there is no cause of failure. */
    public String fault() {
        return cause.isEmpty()
                ? ""
                : (play > 0 ? "play " + play + " " : "") + cause.get().words();
    }

    /** Returns the notes in the gradebook's words. */
    public List<String> notesInWords() {
        return Stream.concat(
                        notes.stream().map(Note::words), accepted().stream().map(word -> "accepted " + word))
                .toList();
    }

    /** Returns what {@code --accept} had to allow for this to pass, such as {@code ties} or {@code ban=cells}. */
    public List<String> accepted() {
        return passed() ? comparedWith.changesFrom(test) : List.of();
    }

    /** Returns this result with the grader's own verdict. A failure that the grader only confirms keeps its cause. */
    public TestResult decidedAs(Verdict decision) {
        TestResult decided = decision == verdict
                ? this
                : new TestResult(
                        test,
                        decision,
                        Optional.empty(),
                        0,
                        decision == Verdict.PASS && hasBoards() ? 1 : 0,
                        test,
                        score,
                        files,
                        notes,
                        List.of());
        return decided.withNote(Note.DECIDED);
    }

    /** Returns this result under the course's move file, after a comparison with an accepted variant of that game. */
    TestResult withTest(TestCase course) {
        return new TestResult(course, verdict, cause, play, shareRight, comparedWith, score, files, notes, detail);
    }

    TestResult withMoreDetail(List<String> more) {
        List<String> all = Stream.concat(detail.stream(), more.stream()).toList();
        return new TestResult(test, verdict, cause, play, shareRight, comparedWith, score, files, notes, all);
    }

    TestResult withNote(Note note) {
        Set<Note> more = EnumSet.of(note);
        more.addAll(notes);
        return new TestResult(test, verdict, cause, play, shareRight, comparedWith, score, files, more, detail);
    }
}
