package lineardom.domination.grading.verdict;

/** What is shown beside a verdict, and a rubric may count. Gradebooks depend on the words. */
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
