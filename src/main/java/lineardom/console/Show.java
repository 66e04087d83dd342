package lineardom.console;

/** The values of the {@code --show} option, which says how much is printed when a game is played from a file. */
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
