package lineardom.domination.grading.parse;

import java.util.List;
import java.util.stream.IntStream;

/**
 * How many ruled lines a program prints above a board, between its rows and below it. It matters only where a rule
 * looks just like an empty row, as {@code -----} does beside {@code X---O}.
 */
record Framing(int above, int between, int below) {
    static final Framing NONE = new Framing(0, 0, 0);

    static final List<Framing> ALL = IntStream.range(0, 8)
            .mapToObj(bits -> new Framing(bits & 1, bits >> 2, bits >> 1 & 1))
            .toList();

    /** Whether rules are ever drawn with this format's empty cell. */
    static boolean mattersFor(RowFormat format) {
        return format instanceof VisibleCells visible
                && visible.spacing() == VisibleCells.Spacing.ADJACENT
                && "-_=*~#+".contains(format.alphabet().empty());
    }

    /** How many lines a board of the given size takes, with its rules. */
    int height(int size) {
        return above + size + between * (size - 1) + below;
    }

    boolean isRule(int line, int size) {
        return line < above || line >= height(size) - below || (line - above) % (between + 1) != 0;
    }
}
