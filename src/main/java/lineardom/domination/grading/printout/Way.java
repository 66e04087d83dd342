package lineardom.domination.grading.printout;

/** The ways to print a board that are no error. The plainest comes first. */
public enum Way {
    PLAIN(""),
    O_FIRST("O moving first"),
    BOTTOM_UP("row 1 at the bottom"),
    BOTH("row 1 at the bottom and O moving first");

    private final String description;

    Way(String description) {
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
