package lineardom.domination.generating;

import lineardom.domination.rules.Fault;
import lineardom.domination.rules.Line;
import lineardom.domination.rules.Outcome;
import lineardom.domination.rules.Player;

/** One respect in which two plays that test the same rule may differ, and so catch different mistakes. */
enum Facet {
    // Which end of the play, and of the earlier one.
    START,
    END,
    EARLIER_START,
    EARLIER_END,
    ROW,
    COLUMN,
    CELL,
    MIDPOINT,
    // Whose the play is, and whose the earlier play or the mark.
    BY_X,
    BY_O,
    OWN,
    OTHERS,
    // What came of a play.
    VALID,
    ONE_CELL,
    ANGLE,
    NOT_EMPTY,
    USED,
    // How long ago the earlier play was.
    LATEST,
    BETWEEN,
    KTH,
    OLDER,
    K_ZERO,
    K_ONE,
    K_MORE,
    // A line's shape, and the way that it was typed.
    LEVEL,
    UPRIGHT,
    DIAGONAL,
    STEEP,
    SHALLOW,
    UP,
    DOWN,
    LEFT,
    RIGHT,
    // Beside the earlier line.
    SAME_WAY,
    REVERSED,
    SAME_LENGTH,
    MULTIPLE,
    NO_MULTIPLE,
    // Where on the board, or on a line.
    ODD,
    EVEN,
    FIRST,
    INSIDE,
    LAST,
    CROSSWISE;

    static Facet shapeOf(Line line) {
        int down = Math.abs(line.endRow() - line.startRow());
        int across = Math.abs(line.endColumn() - line.startColumn());
        return down == 0 ? LEVEL : across == 0 ? UPRIGHT : down == across ? DIAGONAL : down > across ? STEEP : SHALLOW;
    }

    static Facet of(Player player) {
        return player == Player.X ? BY_X : BY_O;
    }

    static Facet of(Outcome outcome) {
        if (outcome instanceof Fault.OneCell) {
            return ONE_CELL;
        }
        if (outcome instanceof Fault.BarredAngle) {
            return ANGLE;
        }
        return outcome instanceof Fault.NotEmpty ? NOT_EMPTY : outcome instanceof Fault ? USED : VALID;
    }

    static Facet ofOwner(int playsAgo) {
        return playsAgo % 2 == 0 ? OWN : OTHERS;
    }

    static Facet ofAge(int playsAgo, int window) {
        return playsAgo > window ? OLDER : playsAgo == window ? KTH : playsAgo == 1 ? LATEST : BETWEEN;
    }

    static Facet ofWindow(int window) {
        return window == 0 ? K_ZERO : window == 1 ? K_ONE : K_MORE;
    }
}
