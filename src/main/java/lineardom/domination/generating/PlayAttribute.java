package lineardom.domination.generating;

import lineardom.domination.rules.Fault;
import lineardom.domination.rules.Line;
import lineardom.domination.rules.Outcome;
import lineardom.domination.rules.Player;

/** An attribute in which two plays that test the same rule may differ, so that they catch different mistakes. */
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
    OTHERS,
    // These give a play's outcome: valid, or the kind of its fault.
    VALID,
    ONE_CELL,
    ANGLE,
    NOT_EMPTY,
    USED,
    // These say how long ago the earlier play was, and how large K is.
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
    // These give a position on the board or on a line. CROSSWISE means that rows and columns are exchanged.
    ODD,
    EVEN,
    FIRST,
    INSIDE,
    LAST,
    CROSSWISE;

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

    static PlayAttribute ofOwner(int playsAgo) {
        return playsAgo % 2 == 0 ? OWN : OTHERS;
    }

    static PlayAttribute ofAge(int playsAgo, int window) {
        return playsAgo > window ? OLDER : playsAgo == window ? KTH : playsAgo == 1 ? LATEST : BETWEEN;
    }

    static PlayAttribute ofWindow(int window) {
        return window == 0 ? K_ZERO : window == 1 ? K_ONE : K_MORE;
    }
}
