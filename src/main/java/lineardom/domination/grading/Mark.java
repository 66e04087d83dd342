package lineardom.domination.grading;

import java.util.BitSet;
import java.util.List;
import java.util.Optional;

/**
 * One student's result on one move file: a row of the gradebook.
 *
 * @param play the first wrong one, or 0 if none can be named
 * @param detail what a person is shown beneath the verdict
 * @param readings the places of the readings that reproduce the output
 */
record Mark(
        Assignment assignment,
        Verdict verdict,
        Optional<Cause> cause,
        int play,
        boolean scoreFound,
        List<String> detail,
        BitSet readings) {
    /** In the words of the gradebook. */
    enum Verdict {
        PASS,
        FAIL,
        MISSING,
        AMBIGUOUS
    }

    /** For a student with no board to judge. */
    static Mark without(Assignment assignment, Verdict verdict, List<String> detail) {
        Optional<Cause> cause = verdict == Verdict.FAIL ? Optional.of(Cause.NO_BOARD_FOUND) : Optional.empty();
        return new Mark(assignment, verdict, cause, 0, false, detail, new BitSet());
    }

    boolean passed() {
        return verdict == Verdict.PASS;
    }

    /** Such as {@code play 7 drew other cells}; nothing if it did not fail. */
    String fault() {
        return (play > 0 ? "play " + play + " " : "") + cause.map(Cause::words).orElse("");
    }
}
