package lineardom.domination.grading.expected;

/** The ways of printing a board that are not errors. The plainest comes first. */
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
