package lineardom.domination.generating;

import lineardom.domination.rules.Fault;
import lineardom.domination.rules.Line;
import lineardom.domination.rules.Outcome;
import lineardom.domination.rules.Player;

/**
 * A detail of a play that narrows down a {@link CoverageGoal}. Two plays that test the same rule catch different
 * mistakes if their details differ: a student's program may check the start of a line, say, and forget its end. The
 * <i>earlier play</i> below is the one that the line is tested against.
 */
enum PlayAttribute {
    // These say which ends of the play and of an earlier play are involved, and what they have in common.
    START,
    END,
    EARLIER_START,
    EARLIER_END,
    ROW,
    COLUMN,
    CELL,
    MIDPOINT,
    // These say who made the play, and whether the earlier play or the mark is that player's own.
    BY_X,
    BY_O,
    OWN,
    OPPONENTS,
    // These give a play's outcome. USED is a clash with one of the last K plays. INVALID stands for any fault, and
    // OTHER_FAULT for any but ANGLE.
    VALID,
    ONE_CELL,
    ANGLE,
    NOT_EMPTY,
    USED,
    INVALID,
    OTHER_FAULT,
    // These say how long ago the earlier play was (1 play, under K, exactly K, or more), and how large K is.
    LATEST,
    BETWEEN,
    KTH,
    OLDER,
    K_ZERO,
    K_ONE,
    K_MORE,
    // These give a line's shape, and the direction from its start to its end.
    HORIZONTAL,
    VERTICAL,
    DIAGONAL,
    STEEP,
    SHALLOW,
    UP,
    DOWN,
    LEFT,
    RIGHT,
    // These compare the line's direction and length with the earlier line's.
    SAME_DIRECTION,
    REVERSED,
    SAME_LENGTH,
    MULTIPLE,
    NO_MULTIPLE,
    // These say which way a position between two cells is rounded.
    ROUNDED_DOWN,
    ROUNDED_UP,
    // These give a place on the board, on a line or among the plays. TRANSPOSED exchanges rows and columns.
    WAS_AN_END,
    ODD,
    EVEN,
    FIRST,
    INSIDE,
    LAST,
    TRANSPOSED;

    static PlayAttribute shapeOf(Line line) {
        int down = Math.abs(line.endRow() - line.startRow());
        int across = Math.abs(line.endColumn() - line.startColumn());
        return down == 0
                ? HORIZONTAL
                : across == 0 ? VERTICAL : down == across ? DIAGONAL : down > across ? STEEP : SHALLOW;
    }

    static PlayAttribute of(Player player) {
        return player == Player.X ? BY_X : BY_O;
    }

    static PlayAttribute of(Outcome outcome) {
        if (outcome instanceof Fault.OneCell) {
            return ONE_CELL;
        }
        if (outcome instanceof Fault.BarredAngle) {
            return ANGLE;
        }
        return outcome instanceof Fault.NotEmpty ? NOT_EMPTY : outcome instanceof Fault ? USED : VALID;
    }

    /** Tells whose an earlier play was. Turns alternate, so an even number of plays ago is the same player. */
    static PlayAttribute ofOwner(int playsAgo) {
        return playsAgo % 2 == 0 ? OWN : OPPONENTS;
    }

    static PlayAttribute ofAge(int playsAgo, int window) {
        return playsAgo > window ? OLDER : playsAgo == window ? KTH : playsAgo == 1 ? LATEST : BETWEEN;
    }

    static PlayAttribute parityOf(long number) {
        return number % 2 == 0 ? EVEN : ODD;
    }

    static PlayAttribute ofWindow(int window) {
        return window == 0 ? K_ZERO : window == 1 ? K_ONE : K_MORE;
    }
}
