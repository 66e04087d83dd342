package lineardom.domination.grading.verdict;

import lineardom.io.Words;

/** What a student's program did at its first mistake. The names are written to gradebooks and must not change. */
public enum Cause {
    DREW_OTHER_CELLS,
    REJECTED_A_VALID_PLAY,
    ACCEPTED_AN_INVALID_PLAY,
    STOPPED_EARLY,
    PLAYED_ON,
    FINAL_BOARD_DIFFERS,
    NO_BOARD_FOUND;

    public String words() {
        return Words.of(this).replace('-', ' ');
    }
}
