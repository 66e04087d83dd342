package lineardom.domination.grading.parse;

import lineardom.domination.grading.expected.Grid;
import lineardom.io.Echo;

/** The tokens that a program prints for the two players and for an empty cell. */
record Alphabet(String x, String o, String empty) {
    /** Stands for an empty cell that was printed as nothing, or as a space between quotes. */
    static final String NOTHING = "\0";

    /** Whether the marks are the assignment's X and O. A zero may stand for the O. */
    boolean isStandard() {
        return "X".equals(x) && ("O".equals(o) || "0".equals(o));
    }

    /** The cell whose token starts at the given place, or 0 if none does. */
    byte cellAt(String text, int at) {
        boolean anyCase = isStandard();
        byte cell = 0;
        int longest = 0;
        if (text.startsWith(empty, at)) {
            cell = Grid.EMPTY;
            longest = empty.length();
        }
        if (x.length() > longest && text.regionMatches(anyCase, at, x, 0, x.length())) {
            cell = Grid.X;
            longest = x.length();
        }
        return o.length() > longest && text.regionMatches(anyCase, at, o, 0, o.length()) ? Grid.O : cell;
    }

    /** Where a zero stands for O, the zero of a label such as 10 must not. */
    String withoutZerosInNumbers(String line) {
        return "0".equals(o) && line.contains("0") ? line.replaceAll("(?<=[1-9])0", "9") : line;
    }

    int widthOf(byte cell) {
        return (cell == Grid.X ? x : cell == Grid.O ? o : empty).length();
    }

    String describeMarks() {
        return "marks " + Echo.quoted(x) + " and " + Echo.quoted(o);
    }
}
