package lineardom.domination.grading;

import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import lineardom.domination.grading.printout.Printout;
import lineardom.domination.grading.printout.Score;

/**
 * One student's result on one move file: a row of the gradebook. It keeps no board, so that any class fits in memory.
 *
 * @param play the first wrong one, or 0 if none can be named
 * @param files what was judged, or what is in doubt
 * @param detail what a person is shown beneath the verdict
 */
public record Mark(
        Assignment assignment,
        Verdict verdict,
        Optional<Cause> cause,
        int play,
        Score score,
        List<String> files,
        Set<Note> notes,
        List<String> detail) {

    /** Judges an output that is known to be this move file's. */
    static Mark of(Assignment assignment, String file, Printout printout) {
        Detail detail = new Detail(assignment, file, printout);
        Set<Note> notes = printout.crashed() ? EnumSet.of(Note.CRASHED) : EnumSet.noneOf(Note.class);
        if (printout.size() != assignment.size()) {
            Optional<Cause> cause = Optional.of(Cause.NO_BOARD_FOUND);
            return new Mark(
                    assignment, Verdict.FAIL, cause, 0, Score.NOT_FOUND, List.of(file), notes, detail.noBoard());
        }
        Finding finding = Judge.judge(assignment, printout);
        Mistake mistake = finding.mistake().orElse(null);
        int play = mistake == null ? 0 : mistake.play();
        if (printout.showsOneBoard()
                && play == 0
                && assignment.boards() > 1
                && !printout.last().isEmpty()) {
            notes.add(Note.FINAL_BOARD_ONLY);
        }
        if (finding.swapped()) {
            notes.add(Note.ROWS_AND_COLUMNS_SWAPPED);
        }
        Score score = Score.of(printout);
        return new Mark(
                assignment,
                mistake == null ? Verdict.PASS : Verdict.FAIL,
                mistake == null ? Optional.empty() : Optional.of(mistake.cause()),
                play,
                score,
                List.of(file),
                notes,
                detail.of(finding, score));
    }

    /** For a move file with no one output to judge. */
    static Mark without(Assignment assignment, Verdict verdict, List<String> files, List<String> detail) {
        return new Mark(assignment, verdict, Optional.empty(), 0, Score.NOT_FOUND, files, Set.of(), detail);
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
        return new Mark(assignment, verdict, cause, play, score, files, notes, all);
    }

    Mark noting(Note note) {
        Set<Note> more = EnumSet.of(note);
        more.addAll(notes);
        return new Mark(assignment, verdict, cause, play, score, files, more, detail);
    }
}
