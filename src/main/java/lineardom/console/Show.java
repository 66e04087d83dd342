package lineardom.console;

/** How much of a game is printed. */
public enum Show {
    /** The board is printed after every play. */
    ALL,
    /** Only the last board and the result are printed. */
    FINAL,
    /** Only the result is printed. */
    SCORE,
    /** A line is printed for each play, and then the result. */
    PLAYS
}
