package lineardom.domination.grading.parse;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import lineardom.domination.grading.expected.Grid;
import lineardom.domination.grading.expected.KnownGames;

/**
 * One attempt to assemble boards from a student's output, under one guess at its layout. A layout is a {@link
 * RowFormat} and an arrangement of {@link RuledLines}. Consecutive rows of N cells are grouped into N by N boards, and
 * the {@link Quality} of the result lets {@link BoardFinder} choose among the guesses.
 */
final class LayoutMatch {
    /** Two rows may be this many lines apart: a ruled line may lie between them, and line ends may be doubled. */
    private static final int FURTHEST_APART = 4;

    private final RowFormat format;
    private final RuledLines ruledLines;
    private final List<PlacedRow> rows;
    private final OutputLines lines;
    private final KnownGames known;
    private final int size;
    private final List<PlacedBoard> boards = new ArrayList<>();
    private final List<Integer> strayRows = new ArrayList<>();
    private Quality quality = Quality.NOTHING;
    private boolean regular = true;

    /** A row, and the index of its line in the output. */
    record PlacedRow(Row row, int index) {}

    /** A board, and the indexes of the lines that it was read from. */
    record PlacedBoard(Grid grid, List<Integer> lineIndexes, RowFormat format) {
        int first() {
            return lineIndexes.get(0);
        }

        int last() {
            return lineIndexes.get(lineIndexes.size() - 1);
        }
    }

    /**
     * How well a format reads an output. The first measure that differs decides, so a format that reads all of a wrong
     * output beats one that finds a right board in part of it.
     *
     * @param markedLines how many lines with an X or an O are in a board
     * @param lines how many lines are in a board at all
     * @param expectedCells the total area of the boards that are correct for some move file
     * @param lostMarks how many marks vanish from one board to the next, which is high if the format is wrong
     */
    record Quality(int markedLines, int lines, long expectedCells, int lostMarks) implements Comparable<Quality> {
        static final Quality NOTHING = new Quality(0, 0, 0, 0);

        private static final Comparator<Quality> ORDER = Comparator.comparingInt(Quality::markedLines)
                .thenComparingInt(Quality::lines)
                .thenComparingLong(Quality::expectedCells)
                .thenComparingInt(quality -> -quality.lostMarks);

        Quality plus(Quality other) {
            return new Quality(
                    markedLines + other.markedLines,
                    lines + other.lines,
                    expectedCells + other.expectedCells,
                    lostMarks + other.lostMarks);
        }

        @Override
        public int compareTo(Quality other) {
            return ORDER.compare(this, other);
        }
    }

    /** The rows must all have one length, which is the size of the boards. */
    LayoutMatch(RowFormat format, RuledLines ruledLines, List<PlacedRow> rows, OutputLines lines, KnownGames known) {
        this.format = format;
        this.ruledLines = ruledLines;
        this.rows = rows;
        this.lines = lines;
        this.known = known;
        this.size = rows.get(0).row().size();
        int height = ruledLines.height(size);
        List<PlacedRow> leftOver = new ArrayList<>();
        for (int at = 0; at < rows.size(); ) {
            List<PlacedRow> block = rows.subList(at, Math.min(rows.size(), at + height));
            Optional<Grid> grid = block.size() < height || isProse(at) ? Optional.empty() : gridOf(block);
            grid.ifPresentOrElse(found -> add(found, block), () -> leftOver.add(block.get(0)));
            at += grid.isPresent() ? height : 1;
        }
        if (!leftOver.isEmpty()) {
            noteStrays(leftOver);
        }
    }

    List<PlacedBoard> boards() {
        return boards;
    }

    int size() {
        return size;
    }

    boolean hasMarks() {
        return boards.stream().anyMatch(board -> !board.grid().isEmpty());
    }

    /** Tells whether the rows of each board have the same symbols around them. */
    boolean isRegular() {
        return regular;
    }

    /** Returns the line indexes of rows that are in no board, though they seem to be part of one. */
    List<Integer> strayRows() {
        return strayRows;
    }

    Quality quality() {
        return quality;
    }

    /**
     * Tells whether a row is really prose. A line whose words differ from the next row's may be a first row after a
     * prompt, but it is prose if the rows after it make whole boards without it.
     */
    private boolean isProse(int at) {
        String words = rows.get(Math.min(at + 1, rows.size() - 1)).row().words();
        if (rows.get(at).row().words().equals(words)) {
            return false;
        }
        int end = at + 1;
        while (end < rows.size() && rows.get(end).row().words().equals(words)) {
            end++;
        }
        return (end - at - 1) % ruledLines.height(size) == 0;
    }

    /** Rows that are not evenly spaced make a board only if that is one of the referee's boards. */
    private Optional<Grid> gridOf(List<PlacedRow> block) {
        ByteArrayOutputStream cells = new ByteArrayOutputStream(size * size);
        for (int at = 0; at < block.size(); at++) {
            if (!ruledLines.isRuledLine(at, size)) {
                cells.writeBytes(block.get(at).row().cells());
            } else if (block.get(at).row().hasMarks()) {
                return Optional.empty();
            }
        }
        Grid grid = new Grid(size, cells.toByteArray());
        return areEvenlySpaced(block) || known.has(grid) ? Optional.of(grid) : Optional.empty();
    }

    /**
     * The rows of a board are close and evenly spaced, and what is between them is the same each time, with no marks.
     */
    private boolean areEvenlySpaced(List<PlacedRow> block) {
        int first = block.get(0).index();
        int step = block.size() == 1 ? 1 : block.get(1).index() - first;
        for (int at = 1; at < block.size(); at++) {
            if (step > FURTHEST_APART || block.get(at).index() != first + at * step) {
                return false;
            }
            for (int between = 1; between < step; between++) {
                LineShape line = lines.shapeAt(first + (at - 1) * step + between);
                if (line.marks() > 0 || line != lines.shapeAt(first + between)) {
                    return false;
                }
            }
        }
        return true;
    }

    private void add(Grid grid, List<PlacedRow> block) {
        List<Integer> lineIndexes = block.stream().map(PlacedRow::index).toList();
        int marked = 0;
        for (int at = 0; at < block.size(); at++) {
            marked += lines.shapeAt(lineIndexes.get(at)).marks() > 0 ? 1 : 0;
            // The first row's frame is not compared, since it may follow a prompt.
            regular &= at < 2
                    || block.get(at).row().frame().equals(block.get(1).row().frame());
        }
        int lost = boards.isEmpty()
                ? 0
                : grid.gained(Grid.EMPTY, boards.get(boards.size() - 1).grid());
        quality = quality.plus(new Quality(marked, lineIndexes.size(), known.has(grid) ? size * size : 0, lost));
        boards.add(new PlacedBoard(grid, lineIndexes, format));
    }

    /** A row that is left over matters if it has marks, or if it is an empty row too many next to a board. */
    private void noteStrays(List<PlacedRow> leftOver) {
        Set<Integer> nextToABoard = new HashSet<>();
        for (PlacedBoard board : boards) {
            int step = size == 1 ? 1 : board.lineIndexes().get(1) - board.first();
            nextToABoard.addAll(List.of(board.first() - step, board.last() + step));
        }
        Map<String, Long> wordings =
                rows.stream().collect(groupingBy(row -> row.row().words(), counting()));
        String usualWords = Collections.max(wordings.keySet(), Comparator.comparing(wordings::get));
        for (PlacedRow row : leftOver) {
            boolean oneTooMany = ruledLines.equals(RuledLines.NONE) && nextToABoard.contains(row.index());
            if (row.row().words().equals(usualWords) && (row.row().hasMarks() || oneTooMany)) {
                strayRows.add(row.index());
            }
        }
    }
}
