package lineardom.domination.grading.parse;

/**
 * Something in an output that may be a board, but was not read as one.
 *
 * @param line where it starts
 * @param isACutOffBoard whether it is only the start of one more board, as a crash or a timeout may leave
 */
public record UnparsedBlock(Kind kind, int line, boolean isACutOffBoard) {
    /** How much it looks like a board, the most alike first. */
    public enum Kind {
        TOO_LONG(""),
        ROWS_OF_MARKS("rows of marks"),
        GRID_OF_SYMBOLS("a grid of symbols"),
        /** A banner of punctuation, or a matrix that is printed between the boards, is not another run of the game. */
        OTHER_GRID("a grid of symbols"),
        /** An output with no board has text that may list cells, such as one cell on each line. */
        POSSIBLE_CELLS("what may be cells");

        private final String words;

        Kind(String words) {
            this.words = words;
        }
    }

    public String describe() {
        return kind == Kind.TOO_LONG
                ? "it is too long, and was not read from line " + line + " on"
                : "line " + line + " has " + kind.words + " that could not be read as a board";
    }
}
