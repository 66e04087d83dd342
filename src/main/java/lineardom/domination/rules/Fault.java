package lineardom.domination.rules;

import java.util.Locale;

/**
 * Why a play is invalid. An invalid play changes no cell and costs the turn. An <i>end</i> is either endpoint of the
 * line, and a {@code play} component is the number of the earlier play that it clashes with. The tests are numbered as
 * in {@link Validator}.
 */
public sealed interface Fault extends Outcome {
    /** Returns the reason as the transcript words it. */
    String reason();

    /** Test 1 failed: an end is outside the board. */
    record OffBoard(Cell end) implements Fault {
        @Override
        public String reason() {
            return end.toString() + " is off the board";
        }
    }

    /** Test 2 failed: the line starts and ends on the same cell. */
    record OneCell() implements Fault {
        @Override
        public String reason() {
            return "both ends are the same cell";
        }
    }

    /** Test 3 failed: the line is parallel, or perpendicular, to the line of an earlier play. */
    record BarredAngle(Rules.Angle angle, int play) implements Fault {
        @Override
        public String reason() {
            return angle.name().toLowerCase(Locale.ROOT) + " to play " + play;
        }
    }

    /** Test 4 failed: an end is on a marked cell. */
    record NotEmpty(Cell end) implements Fault {
        @Override
        public String reason() {
            return end.toString() + " is not empty";
        }
    }

    /** Test 5 failed: an end is in a row where one of the last K plays had an end. */
    record RowUsed(int row, int play) implements Fault {
        @Override
        public String reason() {
            return "row " + row + " was used in play " + play;
        }
    }

    /** Test 5 failed: an end is in a column where one of the last K plays had an end. */
    record ColumnUsed(int column, int play) implements Fault {
        @Override
        public String reason() {
            return "column " + column + " was used in play " + play;
        }
    }

    /** Test 5 failed under a ban on cells: an end is on a cell where one of the last K plays had an end. */
    record CellUsed(Cell end, int play) implements Fault {
        @Override
        public String reason() {
            return end.toString() + " was used in play " + play;
        }
    }

    /** Test 6 failed: under {@code midpoint=barred}, one of the last K plays had the same midpoint. */
    record SameMidpoint(int play) implements Fault {
        @Override
        public String reason() {
            return "same midpoint as play " + play;
        }
    }
}
