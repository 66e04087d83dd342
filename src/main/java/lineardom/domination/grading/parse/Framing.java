package lineardom.domination.grading.parse;

import java.util.List;
import java.util.stream.IntStream;

/**
 * How many ruled lines a program prints above a board, between its rows and below it. It matters only where a rule
 * looks just like an empty row, as {@code -----} does beside {@code X---O}.
 */
record Framing(int above, int between, int below) {
    static final Framing NONE = new Framing(0, 0, 0);

    private static final List<Framing> ALL = IntStream.range(1, 8)
            .mapToObj(bits -> new Framing(bits & 1, bits >> 2, bits >> 1 & 1))
            .toList();

    /**
     * The framings to try for a format. A single rule is like an empty row too many, so it is believed only as a solid
     * line of a symbol that rules are drawn with. A rule between every two rows cannot be mistaken.
     */
    static List<Framing> possibleFor(RowFormat format) {
        boolean solid = format instanceof VisibleCells visible
                && visible.spacing() == VisibleCells.Spacing.ADJACENT
                && "-_=*~#+".contains(format.alphabet().empty());
        return ALL.stream().filter(framing -> solid || framing.between > 0).toList();
    }

    /** How many lines a board of the given size takes, with its rules. */
    int height(int size) {
        return above + size + between * (size - 1) + below;
    }

    boolean isRule(int line, int size) {
        return line < above || line >= height(size) - below || (line - above) % (between + 1) != 0;
    }
}
