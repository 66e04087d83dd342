package lineardom.domination.grading.parse;

import java.util.List;
import java.util.stream.IntStream;

/**
 * A guess at how many horizontal rules a student's program prints above a board, between its rows and below it. It
 * matters only where a rule looks just like an empty row, as {@code -----} does beside {@code X---O}.
 */
record RuledLines(int above, int between, int below) {
    static final RuledLines NONE = new RuledLines(0, 0, 0);

    /** These are the seven ways to have one line in at least one of the three positions. */
    private static final List<RuledLines> ALL = IntStream.range(1, 8)
            .mapToObj(bits -> new RuledLines(bits & 1, bits >> 2, bits >> 1 & 1))
            .toList();

    /**
     * Returns the arrangements to try for a format. A single ruled line could be an extra empty row, so it is accepted
     * only as a solid line of a usual ruling symbol. Lines between all rows are unambiguous.
     */
    static List<RuledLines> possibleFor(RowFormat format) {
        boolean solid = format instanceof VisibleCells visible
                && visible.spacing() == VisibleCells.Spacing.ADJACENT
                && "-_=*~#+".contains(format.cellSymbols().empty());
        return ALL.stream()
                .filter(ruledLines -> solid || ruledLines.between > 0)
                .toList();
    }

    /** Returns the number of lines that a board of the given size takes, including the ruled ones. */
    int height(int size) {
        return above + size + between * (size - 1) + below;
    }

    boolean isRuledLine(int line, int size) {
        return line < above || line >= height(size) - below || (line - above) % (between + 1) != 0;
    }
}
