package lineardom.domination.rules;

import java.util.Locale;

/** Why a play is invalid. An invalid play changes no cell and costs the turn. */
public sealed interface Fault extends Outcome {
    /** In the words of the transcript. */
    String reason();

    /** Test 1. */
    record OffBoard(Cell end) implements Fault {
        @Override
        public String reason() {
            return end.toString() + " is off the board";
        }
    }

    /** Test 2. */
    record OneCell() implements Fault {
        @Override
        public String reason() {
            return "both ends are the same cell";
        }
    }

    /** Test 3. */
    record BarredAngle(Rules.Angle angle, int play) implements Fault {
        @Override
        public String reason() {
            return angle.name().toLowerCase(Locale.ROOT) + " to play " + play;
        }
    }

    /** Test 4. */
    record NotEmpty(Cell end) implements Fault {
        @Override
        public String reason() {
            return end.toString() + " is not empty";
        }
    }

    /** Test 5, for a row. */
    record RowUsed(int row, int play) implements Fault {
        @Override
        public String reason() {
            return "row " + row + " was used in play " + play;
        }
    }

    /** Test 5, for a column. */
    record ColumnUsed(int column, int play) implements Fault {
        @Override
        public String reason() {
            return "column " + column + " was used in play " + play;
        }
    }

    /** Test 5, when only the very cells are barred. */
    record CellUsed(Cell end, int play) implements Fault {
        @Override
        public String reason() {
            return end.toString() + " was used in play " + play;
        }
    }

    /** Test 6, under {@code midpoint=barred}. */
    record SameMidpoint(int play) implements Fault {
        @Override
        public String reason() {
            return "same midpoint as play " + play;
        }
    }
}
