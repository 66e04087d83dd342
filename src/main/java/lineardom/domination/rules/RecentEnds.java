package lineardom.domination.rules;

import java.util.BitSet;
import java.util.List;

/**
 * Enforces the rule on recent plays, which is test 5 of the {@link Validator}. A line may not start or end in a row or
 * column where any of the last K plays started or ended, whether or not that play was valid. Such a row or column is
 * <i>barred</i>. Under other choices of {@link Rules.Ban}, only the cells themselves are barred.
 *
 * <p>Each row, column or cell remembers only the latest play that used it, so neither time nor memory depends on K.
 */
public final class RecentEnds {
    private final Rules rules;
    private final Board board;

    /**
     * This holds the number of the latest play that bars starting in each place, or 0 if none does. The places are the
     * N rows followed by the N columns or, under a ban on cells, the N x N cells.
     */
    private final int[] starts;

    /**
     * This holds the same for ending there. It is the array {@code starts} itself, except under {@code ban=same-end}.
     */
    private final int[] ends;

    /** Under a ban on cells, these are the cells that have ever been an end. */
    private final BitSet used = new BitSet();

    private int plays;

    RecentEnds(Rules rules, Board board) {
        this(rules, board, new int[rules.size() * (rules.ban() == Rules.Ban.ROWS_AND_COLUMNS ? 2 : rules.size())]);
    }

    RecentEnds(RecentEnds other, Board board) {
        this.rules = other.rules;
        this.board = board;
        this.starts = other.starts.clone();
        this.ends = other.ends == other.starts ? starts : other.ends.clone();
        this.plays = other.plays;
        used.or(other.used);
    }

    private RecentEnds(Rules rules, Board board, int[] zeros) {
        this.rules = rules;
        this.board = board;
        this.starts = zeros;
        this.ends = rules.ban() == Rules.Ban.SAME_END ? zeros.clone() : zeros;
    }

    /** Returns how many plays have been made, including passes and invalid plays. */
    public int plays() {
        return plays;
    }

    public boolean barsRow(int row) {
        return !bansCells() && rules.playsLeftInWindow(starts[row - 1], plays) > 0;
    }

    public boolean barsColumn(int column) {
        return !bansCells() && rules.playsLeftInWindow(starts[rules.size() + column - 1], plays) > 0;
    }

    /** Returns for how many more plays, counting the next, a line may neither start nor end on this cell. */
    public int playsBarred(Cell cell) {
        return Math.min(playsBarredAsStart(cell), playsBarredAsEnd(cell));
    }

    public int playsBarredAsStart(Cell cell) {
        return rules.playsLeftInWindow(latestUse(starts, cell), plays);
    }

    public int playsBarredAsEnd(Cell cell) {
        return rules.playsLeftInWindow(latestUse(ends, cell), plays);
    }

    /** Adds the line's faults under this test, those of its start first. An end that is off the board is not tested. */
    void addFaults(Line line, List<Fault> faults) {
        addFaults(starts, line.start(), faults);
        addFaults(ends, line.end(), faults);
    }

    /** Removes from a set of cell indexes those on which a line may now neither start nor end. */
    void clearBarred(BitSet cells) {
        int size = rules.size();
        used.stream().filter(cell -> playsBarred(board.cellAt(cell)) > 0).forEach(cells::clear);
        for (int i = 0; i < size; i++) {
            if (barsRow(i + 1)) {
                cells.clear(i * size, (i + 1) * size);
            }
            for (int cell = barsColumn(i + 1) ? i : size * size; cell < size * size; cell += size) {
                cells.clear(cell);
            }
        }
    }

    void add(Play play) {
        plays++;
        if (play instanceof Line line) {
            use(starts, line.start());
            use(ends, line.end());
        }
    }

    private void addFaults(int[] uses, Cell end, List<Fault> faults) {
        if (!board.contains(end)) {
            return;
        }
        if (bansCells() && rules.playsLeftInWindow(latestUse(uses, end), plays) > 0) {
            faults.add(new Fault.CellUsed(end, latestUse(uses, end)));
        }
        if (barsRow(end.row())) {
            faults.add(new Fault.RowUsed(end.row(), uses[end.row() - 1]));
        }
        if (barsColumn(end.column())) {
            faults.add(new Fault.ColumnUsed(end.column(), uses[rules.size() + end.column() - 1]));
        }
    }

    private int latestUse(int[] uses, Cell cell) {
        return bansCells()
                ? uses[board.indexOf(cell)]
                : Math.max(uses[cell.row() - 1], uses[rules.size() + cell.column() - 1]);
    }

    private void use(int[] uses, Cell end) {
        if (bansCells()) {
            if (board.contains(end)) {
                uses[board.indexOf(end)] = plays;
                used.set(board.indexOf(end));
            }
            return;
        }
        // An end that is off the board, such as (0,3), may still name a row or a column that is on it.
        if (end.row() >= 1 && end.row() <= rules.size()) {
            uses[end.row() - 1] = plays;
        }
        if (end.column() >= 1 && end.column() <= rules.size()) {
            uses[rules.size() + end.column() - 1] = plays;
        }
    }

    private boolean bansCells() {
        return rules.ban() != Rules.Ban.ROWS_AND_COLUMNS;
    }
}
