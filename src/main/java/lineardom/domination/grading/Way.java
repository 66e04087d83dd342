package lineardom.domination.grading;

/** The ways to print a board that are no error. The plainest comes first. */
enum Way {
    PLAIN(""),
    SWAPPED("O moving first"),
    BOTTOM_UP("row 1 at the bottom"),
    BOTH("row 1 at the bottom and O moving first");

    private final String description;

    Way(String description) {
        this.description = description;
    }

    boolean swapped() {
        return this == SWAPPED || this == BOTH;
    }

    boolean bottomUp() {
        return this == BOTTOM_UP || this == BOTH;
    }

    String description() {
        return description;
    }
}
