package lineardom.domination.text;

/** How much of the transcript is printed. */
public enum Show {
    /** The board after every play. */
    ALL,
    /** The title, the last board and the closing lines. */
    FINAL,
    /** The closing lines alone. */
    SCORE
}
