package lineardom.domination.grading.verdict;

import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import lineardom.domination.grading.expected.TestCase;
import lineardom.domination.grading.parse.Score;

/**
 * One student's result on one move file: a row of the gradebook. It keeps no board, so that any class fits in memory.
 *
 * @param play the first wrong one, or 0 if none can be named
 * @param files what was judged, or what is in doubt
 * @param detail what a person is shown beneath the verdict
 */
public record Mark(
        TestCase test,
        Verdict verdict,
        Optional<Cause> cause,
        int play,
        Score score,
        List<String> files,
        Set<Note> notes,
        List<String> detail) {

    /** For a move file with no one output to judge. */
    public static Mark without(TestCase test, Verdict verdict, List<String> files, List<String> detail) {
        return new Mark(test, verdict, Optional.empty(), 0, Score.NOT_FOUND, files, Set.of(), detail);
    }

    public boolean passed() {
        return verdict == Verdict.PASS;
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

    Mark saying(List<String> more) {
        List<String> all = Stream.concat(detail.stream(), more.stream()).toList();
        return new Mark(test, verdict, cause, play, score, files, notes, all);
    }

    Mark noting(Note note) {
        Set<Note> more = EnumSet.of(note);
        more.addAll(notes);
        return new Mark(test, verdict, cause, play, score, files, more, detail);
    }
}
