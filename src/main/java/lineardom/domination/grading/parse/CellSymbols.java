package lineardom.domination.grading.parse;

import lineardom.domination.grading.expected.Grid;
import lineardom.io.Echo;

/**
 * The strings that a student's program prints for a cell of X, a cell of O and an empty cell, such as X, O and a dot.
 */
record CellSymbols(String x, String o, String empty) {
    /** This stands for an empty cell that was printed as nothing, or as a space between quotes. */
    static final String NOTHING = "\0";

    /** Tells whether the marks are the assignment's X and O. A zero may stand for the O. */
    boolean isStandard() {
        return "X".equals(x) && ("O".equals(o) || "0".equals(o));
    }

    /** Tells whether the tokens are X, O and a symbol that could be nothing but an empty cell. */
    boolean isPlain() {
        return "X".equals(x) && "O".equals(o) && ".-_*".contains(empty);
    }

    /** Returns the {@link Grid} value of the longest token that starts at the given index, or 0 if none does. */
    byte cellAt(String text, int at) {
        boolean standard = isStandard();
        byte cell = startsWith(text, at, empty, false) ? Grid.EMPTY : 0;
        if (startsWith(text, at, x, standard) && (cell == 0 || x.length() > empty.length())) {
            cell = Grid.X;
        }
        boolean isO = startsWith(text, at, o, standard) && (cell == 0 || o.length() > widthOf(cell));
        return isO ? Grid.O : cell;
    }

    /** This is called for every character of an output, so a token of one character is compared directly. */
    private static boolean startsWith(String text, int at, String token, boolean inEitherCase) {
        char first = at < text.length() ? text.charAt(at) : ' ';
        return token.length() > 1
                ? text.startsWith(token, at)
                : first == token.charAt(0) || inEitherCase && first == Character.toLowerCase(token.charAt(0));
    }

    /** Masks the zero of a label such as 10, which would be read as a mark where a zero stands for O. */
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
