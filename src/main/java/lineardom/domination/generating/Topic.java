package lineardom.domination.generating;

/**
 * A rule or an edge case that a play of a generated move file can test, with the words that {@code generate --why}
 * prints for it. The topic is the main part of a {@link CoverageGoal}. A <i>bar</i> is a ban that an earlier play puts
 * on a row, column, cell, midpoint or angle, and <i>used</i> means that one of the last K plays had an end or its
 * midpoint there.
 */
enum Topic {
    ONE_CELL(Group.REJECTED, "both ends are one cell"),
    ANGLE(Group.REJECTED, "its angle is barred"),
    NOT_EMPTY(Group.REJECTED, "an end is not empty"),
    ROW_USED(Group.REJECTED, "a row was used"),
    COLUMN_USED(Group.REJECTED, "a column was used"),
    CELL_USED(Group.REJECTED, "a cell was used"),
    MIDPOINT_USED(Group.REJECTED, "its midpoint was used"),
    BAR_EXPIRED(Group.VALID, "a bar has just lapsed"),
    NEARLY_USED(Group.VALID, "it only comes close to a recent play's ends or midpoint"),
    LIKE_A_REJECTED_LINE(Group.VALID, "a rejected line would bar its angle"),
    MIRRORED(Group.VALID, "it is a barred angle mirrored"),
    QUARTER_TURN(Group.VALID, "it is a quarter turn from a barred angle"),
    INTEGER_DIVISION(Group.VALID, "its slope equals a barred one in whole-number division"),
    CLOSE_SLOPE(Group.VALID, "its slope is close to a barred one"),
    MARKED_END(Group.VALID, "an end is not empty"),
    EXACT_HALF(Group.DRAWN, "an exact half"),
    ROUNDING(Group.DRAWN, "rounding"),
    FLIP(Group.DRAWN, "a flip"),
    OWN_MARK(Group.DRAWN, "crossing its own mark"),
    TWO_DIGITS(Group.DRAWN, "a number of two digits"),
    GAME_GOES_ON(Group.ENDING, "invalid plays that do not end the game"),
    PLAY_AFTER_END(Group.ENDING, "a play after the end, which must not be drawn"),
    /** Every valid line tests its direction and its ends, so this topic is never printed. */
    VALID_LINE(Group.DRAWN, "");

    private final Group group;
    private final String words;

    /** A kind of topic, with the words that are printed before the topic's own. */
    enum Group {
        REJECTED("invalid only because "),
        VALID("valid though "),
        DRAWN("drawing: "),
        ENDING("ending: ");

        private final String words;

        Group(String words) {
            this.words = words;
        }
    }

    Topic(Group group, String words) {
        this.group = group;
        this.words = words;
    }

    String words() {
        return group.words + words;
    }
}
