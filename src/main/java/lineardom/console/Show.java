package lineardom.console;

/** How much of a game is printed. */
public enum Show {
    /** The board after every play. */
    ALL,
    /** The last board, and the result. */
    FINAL,
    /** The result alone. */
    SCORE,
    /** A line for each play, and the result. */
    PLAYS
}
