package lineardom.domination.grading.parse;

/**
 * A part of a student's output that may be a board but could not be parsed. It can make the verdict UNREAD, so that a
 * person looks at the output and the student does not fail for an unusual format.
 *
 * @param line where it starts
 * @param isACutOffBoard whether it is only the start of one more board, as a crash or a timeout may leave
 */
public record UnparsedBlock(Kind kind, int line, boolean isACutOffBoard) {
    /** What was found, in order of how likely it is to hide a board. {@code TOO_LONG} is an output's unread end. */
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
