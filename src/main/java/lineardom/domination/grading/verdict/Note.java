package lineardom.domination.grading.verdict;

/**
 * A remark beside a verdict, which a rubric may count. The words are written to gradebooks, so they must not change.
 */
public enum Note {
    CRASHED("crashed"),
    TIMED_OUT("timed out"),
    FINAL_BOARD_ONLY("final board only"),
    ROWS_AND_COLUMNS_SWAPPED("rows and columns swapped"),
    OTHER_MARKS("other marks"),
    SAME_AS_THE_REFEREES_TRANSCRIPT("same as the referee's transcript"),
    LATE("late"),
    DECIDED("decided by the grader");

    private final String words;

    Note(String words) {
        this.words = words;
    }

    public String words() {
        return words;
    }
}
