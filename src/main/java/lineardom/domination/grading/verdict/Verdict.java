package lineardom.domination.grading.verdict;

/**
 * The outcome on one move file. MISSING means that no output was found, AMBIGUOUS that the evidence conflicts, and
 * UNREAD that an output could not be parsed. The names are written to gradebooks, so they must not change.
 */
public enum Verdict {
    PASS,
    FAIL,
    MISSING,
    AMBIGUOUS,
    UNREAD;

    /** Tells whether it is neither a pass nor a failure, but for the grader to settle. */
    public boolean isOpen() {
        return this == AMBIGUOUS || this == UNREAD;
    }
}
