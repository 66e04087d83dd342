package lineardom.domination.rules;

import java.util.Optional;

/**
 * An end may not lie in a row or column (or, under {@code ban=cells}, on a cell) that an end of any of the last K plays
 * used, whether or not that play was valid.
 *
 * <p>Each place remembers only the latest play that used it, so neither time nor memory depends on K.
 */
public final class RecentEnds {
    private final Rules rules;
    private final Board board;
    /** For each row then each column, or for each cell, the number of the latest play to use it; 0 for none. */
    private final int[] lastUse;

    private int plays;

    RecentEnds(Rules rules, Board board) {
        this.rules = rules;
        this.board = board;
        this.lastUse = new int[bansCells() ? rules.size() * rules.size() : 2 * rules.size()];
    }

    RecentEnds(RecentEnds other, Board board) {
        this.rules = other.rules;
        this.board = board;
        this.lastUse = other.lastUse.clone();
        this.plays = other.plays;
    }

    /** How many plays have been made, passes and invalid plays included. */
    public int plays() {
        return plays;
    }

    public boolean barsRow(int row) {
        return !bansCells() && isRecent(lastUse[row - 1]);
    }

    public boolean barsColumn(int column) {
        return !bansCells() && isRecent(lastUse[rules.size() + column - 1]);
    }

    /** For how many more plays, counting the next, this cell may not be an end. */
    public int playsBarred(Cell cell) {
        int latest = bansCells()
                ? lastUse[board.indexOf(cell)]
                : Math.max(lastUse[cell.row() - 1], lastUse[rules.size() + cell.column() - 1]);
        return isRecent(latest) ? rules.window() - (plays - latest) : 0;
    }

    Optional<Fault> faultOf(Cell end) {
        if (playsBarred(end) == 0) {
            return Optional.empty();
        }
        if (bansCells()) {
            return Optional.of(new Fault.CellUsed(end, lastUse[board.indexOf(end)]));
        }
        if (barsRow(end.row())) {
            return Optional.of(new Fault.RowUsed(end.row(), lastUse[end.row() - 1]));
        }
        return Optional.of(new Fault.ColumnUsed(end.column(), lastUse[rules.size() + end.column() - 1]));
    }

    void add(Play play) {
        plays++;
        if (play instanceof Line line) {
            use(line.start());
            use(line.end());
        }
    }

    private void use(Cell end) {
        if (bansCells()) {
            if (board.contains(end)) {
                lastUse[board.indexOf(end)] = plays;
            }
            return;
        }
        // An end that is off the board, such as (0,3), may still name a row or a column that is on it.
        if (end.row() >= 1 && end.row() <= rules.size()) {
            lastUse[end.row() - 1] = plays;
        }
        if (end.column() >= 1 && end.column() <= rules.size()) {
            lastUse[rules.size() + end.column() - 1] = plays;
        }
    }

    private boolean isRecent(int play) {
        return play > 0 && plays - play < rules.window();
    }

    private boolean bansCells() {
        return rules.ban() == Rules.Ban.CELLS;
    }
}
