package lineardom.domination.grading.verdict;

/** In the words of the gradebook. */
public enum Verdict {
    PASS,
    FAIL,
    MISSING,
    AMBIGUOUS,
    UNREAD;

    /** Whether it is neither a pass nor a failure, but for the grader to settle. */
    public boolean isOpen() {
        return this == AMBIGUOUS || this == UNREAD;
    }
}
