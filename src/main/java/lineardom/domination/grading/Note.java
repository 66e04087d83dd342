package lineardom.domination.grading;

import lineardom.io.Words;

/** What a rubric may count, though it never changes a verdict. Gradebooks depend on the words. */
public enum Note {
    CRASHED,
    TIMED_OUT,
    FINAL_BOARD_ONLY,
    ROWS_AND_COLUMNS_SWAPPED,
    LATE;

    public String words() {
        return Words.of(this).replace('-', ' ');
    }
}
