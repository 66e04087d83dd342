package lineardom.domination.grading.printout;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Where a program rules lines that look just like empty rows, as {@code -----} does beside {@code X---O}: so many above
 * each board, between its rows, and below it.
 */
record Framing(int above, int between, int below) {
    static final Framing NONE = new Framing(0, 0, 0);

    private static final List<Framing> ALL = List.of(
            NONE,
            new Framing(1, 0, 0),
            new Framing(0, 0, 1),
            new Framing(1, 0, 1),
            new Framing(0, 1, 0),
            new Framing(1, 1, 0),
            new Framing(0, 1, 1),
            new Framing(1, 1, 1));

    /**
     * The framing that accounts for every row and loses the fewest marks from one board to the next, since a mark never
     * vanishes. Of two as good, the one that finds more rules wins, and then the one used before.
     */
    static Optional<Framing> of(List<Row> rows, int size, Framing before) {
        return Stream.concat(Stream.of(before), ALL.stream())
                .filter(framing -> framing.fits(rows, size))
                .min(Comparator.comparingInt((Framing framing) -> marksLost(framing.rowsOf(rows, size), size))
                        .thenComparingInt(framing -> framing.rowsOf(rows, size).size()));
    }

    /** Without the ruled lines. */
    List<Row> rowsOf(List<Row> rows, int size) {
        int whole = rows.size() - (equals(NONE) ? 0 : rows.size() % period(size));
        return IntStream.range(0, whole)
                .filter(at -> !isRule(at, size))
                .mapToObj(rows::get)
                .toList();
    }

    private boolean fits(List<Row> rows, int size) {
        // A rule above each board may also close the last.
        boolean closed = above > below && rows.size() % period(size) == 1;
        return rows.size() >= period(size)
                && (closed || rows.size() % period(size) == 0)
                && IntStream.range(0, rows.size())
                        .noneMatch(at -> isRule(at, size) && rows.get(at).hasMarks());
    }

    private int period(int size) {
        return above + size + between * (size - 1) + below;
    }

    private boolean isRule(int at, int size) {
        int place = at % period(size) - above;
        return place < 0 || place >= period(size) - above - below || place % (between + 1) != 0;
    }

    private static int marksLost(List<Row> rows, int size) {
        int lost = 0;
        for (int at = size; at < rows.size(); at++) {
            for (int column = 0; column < size; column++) {
                boolean was = rows.get(at - size).cells()[column] != Grid.EMPTY;
                lost += was && rows.get(at).cells()[column] == Grid.EMPTY ? 1 : 0;
            }
        }
        return lost;
    }
}
