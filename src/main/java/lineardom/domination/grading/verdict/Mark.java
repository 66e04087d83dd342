package lineardom.domination.grading.verdict;

import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import lineardom.domination.grading.expected.TestCase;
import lineardom.domination.grading.parse.ScoreCheck;

/**
 * One student's result on one move file: a row of the gradebook. It keeps no board, so that any class fits in memory.
 *
 * @param play the first wrong one, or 0 if none can be named
 * @param shareRight of a failed game, how much was right, from 0 to 1
 * @param judgedAs the game that the output was compared with, which {@code --accept} may make differ from the test
 * @param files what was judged, or what is in doubt
 * @param detail what a person is shown beneath the verdict
 */
public record Mark(
        TestCase test,
        Verdict verdict,
        Optional<Cause> cause,
        int play,
        double shareRight,
        TestCase judgedAs,
        ScoreCheck score,
        List<String> files,
        Set<Note> notes,
        List<String> detail) {

    /** For a move file with no one output to judge. */
    public static Mark without(TestCase test, Verdict verdict, List<String> files, List<String> detail) {
        return new Mark(test, verdict, Optional.empty(), 0, 0, test, ScoreCheck.NOT_FOUND, files, Set.of(), detail);
    }

    public boolean passed() {
        return verdict == Verdict.PASS;
    }

    /** Whether boards were read and compared, which is not so where the grader decided a mark that was left to them. */
    public boolean hasBoards() {
        return passed()
                ? shareRight == 1
                : cause.filter(why -> why != Cause.NO_BOARD_FOUND).isPresent();
    }

    /** Whether the program did not come to its own end. */
    public boolean endedBadly() {
        return notes.contains(Note.CRASHED) || notes.contains(Note.TIMED_OUT);
    }

    /** Such as {@code play 7 drew other cells}; nothing if it did not fail. */
    public String fault() {
        return cause.isEmpty()
                ? ""
                : (play > 0 ? "play " + play + " " : "") + cause.get().words();
    }

    /** The notes in the gradebook's words. */
    public List<String> notesInWords() {
        return Stream.concat(
                        notes.stream().map(Note::words), accepted().stream().map(word -> "accepted " + word))
                .toList();
    }

    /** What {@code --accept} had to allow for it to pass. */
    public List<String> accepted() {
        return passed() ? judgedAs.changesFrom(test) : List.of();
    }

    /** The mark with the grader's own verdict. A failure that the grader only confirms keeps its cause. */
    public Mark decidedAs(Verdict decision) {
        Mark decided = decision == verdict
                ? this
                : new Mark(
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
        return decided.noting(Note.DECIDED);
    }

    /** The same mark for the course's move file, where it was judged against an accepted variant of that game. */
    Mark withTest(TestCase course) {
        return new Mark(course, verdict, cause, play, shareRight, judgedAs, score, files, notes, detail);
    }

    Mark saying(List<String> more) {
        List<String> all = Stream.concat(detail.stream(), more.stream()).toList();
        return new Mark(test, verdict, cause, play, shareRight, judgedAs, score, files, notes, all);
    }

    Mark noting(Note note) {
        Set<Note> more = EnumSet.of(note);
        more.addAll(notes);
        return new Mark(test, verdict, cause, play, shareRight, judgedAs, score, files, more, detail);
    }
}
