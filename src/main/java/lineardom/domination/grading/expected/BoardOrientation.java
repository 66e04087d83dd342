package lineardom.domination.grading.expected;

/**
 * The ways in which a student's program may print a board and still be correct: row 1 may be at the bottom, and the
 * first player may be O. They are tried in this order.
 */
public enum BoardOrientation {
    PLAIN(""),
    O_FIRST("O moving first"),
    BOTTOM_UP("row 1 at the bottom"),
    BOTH("row 1 at the bottom and O moving first");

    private final String description;

    BoardOrientation(String description) {
        this.description = description;
    }

    public String description() {
        return description;
    }

    boolean oFirst() {
        return this == O_FIRST || this == BOTH;
    }

    boolean bottomUp() {
        return this == BOTTOM_UP || this == BOTH;
    }
}
