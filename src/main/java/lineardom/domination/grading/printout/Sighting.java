package lineardom.domination.grading.printout;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The boards that one layout sees in some lines: its rows, gathered into blocks, and each block cut into boards. */
final class Sighting {
    /** Ruled and blank lines between two rows of one board, even where every line end is doubled. */
    private static final int MOST_BETWEEN_ROWS = 4;

    private final Layout layout;
    private final List<PrintedLine> lines;
    private final List<Board> boards = new ArrayList<>();
    private Framing framing = Framing.NONE;
    private int marks;
    private int marksLost;
    private int cellsInPlay;
    private int cutOff = -1;

    /** A board, the places of its first and last rows, and whether no other rows adjoin them. */
    record Board(Grid grid, int first, int last, boolean alone, Layout layout) {}

    Sighting(Layout layout, List<PrintedLine> lines) {
        this.layout = layout;
        this.lines = lines;
        List<Row> rows = new ArrayList<>();
        for (int place = 0; place < lines.size(); place++) {
            Optional<byte[]> cells = layout.rowIn(lines.get(place));
            if (cells.isPresent() && isAllOf(lines.get(place), new Row(cells.get(), place))) {
                rows.add(new Row(cells.get(), place));
            }
        }
        int start = 0;
        for (int end = 1; end <= rows.size(); end++) {
            if (end == rows.size() || startsABlock(rows, end, end - start)) {
                cut(rows.subList(start, end));
                start = end;
            }
        }
    }

    Layout layout() {
        return layout;
    }

    List<Board> boards() {
        return boards;
    }

    /** How many of the lines' X and O the boards account for. */
    int marks() {
        return marks;
    }

    /** The X and O, and the zeros taken for O, on the boards that are not full. */
    int cellsInPlay() {
        return cellsInPlay;
    }

    /** From each board to the next. A mark never vanishes within a game. */
    int marksLost() {
        return marksLost;
    }

    /** The place of a board that is not whole and that no other follows, or -1. */
    int cutOff() {
        return cutOff;
    }

    /** Marks outside the row may be a prompt's. A row of one or two cells is too easily found in prose for that. */
    private boolean isAllOf(PrintedLine line, Row row) {
        return layout.size() == 1
                ? line.words().isEmpty() && line.marks() == 0
                : row.marks() >= line.marks() || layout.size() > 2;
    }

    /** Words between two rows part them. So does a blank line or one of numbers, unless every row has one. */
    private boolean startsABlock(List<Row> rows, int next, int rowsSoFar) {
        int from = rows.get(next - 1).place() + 1;
        int to = rows.get(next).place();
        boolean crowded = next + 1 < rows.size() && rows.get(next + 1).place() == to + 1;
        for (PrintedLine between : lines.subList(from, to)) {
            String words = between.words();
            if (between.marks() > 0 || !words.isEmpty() && !words.equals(wordsOf(rows.get(next)))) {
                return true;
            }
        }
        return to - from > MOST_BETWEEN_ROWS
                || to > from && (crowded || rowsSoFar % layout.size() == 0 && isBlank(from, to));
    }

    private boolean isBlank(int from, int to) {
        return lines.subList(from, to).stream().allMatch(line -> line.text().isBlank());
    }

    /** A row with other words than the rest follows a prompt, or is prose that only looks like a row. */
    private void cut(List<Row> block) {
        if (block.size() < layout.size()) {
            cutOff = hasMarks(block) && wordsOf(block.get(block.size() - 1)).isEmpty()
                    ? block.get(0).place()
                    : cutOff;
            return;
        }
        String usual = usualWords(block);
        List<Row> plain = new ArrayList<>();
        List<Row> odd = new ArrayList<>();
        for (Row row : block) {
            (wordsOf(row).equals(usual) ? plain : odd).add(row);
        }
        if (odd.size() > 2 * (block.size() / layout.size()) || layout.size() < 3 && !odd.isEmpty()) {
            cutPlain(plain);
        } else if (odd.isEmpty() || hasMarks(odd) ? fits(block) || !fits(plain) : !fits(plain)) {
            cutPlain(block);
        } else {
            cutPlain(plain);
        }
    }

    private String usualWords(List<Row> block) {
        int middle = block.size() / 2;
        for (int at = middle; at < block.size() - 1; at++) {
            if (wordsOf(block.get(at)).equals(wordsOf(block.get(at + 1)))) {
                return wordsOf(block.get(at));
            }
        }
        return wordsOf(block.get(middle));
    }

    private boolean fits(List<Row> rows) {
        return rows.size() == layout.size()
                || Framing.of(rows, layout.size(), framing).isPresent();
    }

    private void cutPlain(List<Row> block) {
        int size = layout.size();
        List<Row> rows = block;
        if (block.size() > size) {
            Optional<Framing> fitting = Framing.of(block, size, framing);
            framing = fitting.orElse(framing);
            rows = fitting.orElse(Framing.NONE).rowsOf(block, size);
        }
        int whole = rows.size() - rows.size() % size;
        for (int first = 0; first < whole; first += size) {
            add(rows.subList(first, first + size), block.size() == size);
        }
        if (hasMarks(rows.subList(whole, rows.size()))) {
            cutOff = rows.get(whole).place();
        }
    }

    private void add(List<Row> rows, boolean alone) {
        int size = layout.size();
        byte[] cells = new byte[size * size];
        for (int row = 0; row < size; row++) {
            System.arraycopy(rows.get(row).cells(), 0, cells, row * size, size);
            marks += Math.min(
                    rows.get(row).marks(), lines.get(rows.get(row).place()).marks());
        }
        Grid grid = new Grid(size, cells);
        int empty = grid.count(Grid.EMPTY);
        cellsInPlay += empty > 0 ? cells.length - empty : 0;
        marksLost += boards.isEmpty()
                ? 0
                : grid.gained(Grid.EMPTY, boards.get(boards.size() - 1).grid());
        boards.add(new Board(grid, rows.get(0).place(), rows.get(size - 1).place(), alone, layout));
        cutOff = -1;
    }

    private String wordsOf(Row row) {
        return lines.get(row.place()).words();
    }

    private static boolean hasMarks(List<Row> rows) {
        for (Row row : rows) {
            if (row.hasMarks()) {
                return true;
            }
        }
        return false;
    }
}
