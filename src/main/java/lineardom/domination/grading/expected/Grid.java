package lineardom.domination.grading.expected;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import lineardom.domination.rules.Board;
import lineardom.domination.rules.Cell;
import lineardom.domination.rules.Player;
import lineardom.search.Hashing;

/** An unchanging snapshot of a board, so that the correct boards and those that a student printed can be compared. */
public final class Grid {
    public static final byte EMPTY = '.';
    public static final byte X = 'X';
    public static final byte O = 'O';

    private final int size;
    private final byte[] cells;

    /** The hash for each orientation is cached when it is first needed. */
    private final Long[] fingerprints = new Long[BoardOrientation.values().length];

    /** The cells are given row by row, each as {@link #X}, {@link #O} or {@link #EMPTY}. */
    public Grid(int size, byte[] cells) {
        this.size = size;
        this.cells = cells;
    }

    public static Grid of(Board board) {
        byte[] cells = new byte[board.size() * board.size()];
        for (int index = 0; index < cells.length; index++) {
            Cell cell = board.cellAt(index);
            cells[index] = board.isEmpty(cell) ? EMPTY : board.belongsTo(Player.X, cell) ? X : O;
        }
        return new Grid(board.size(), cells);
    }

    public static byte markOf(Player player) {
        return player == Player.X ? X : O;
    }

    /**
     * Returns one cell's hash. A board's fingerprint is the sum over its cells (Zobrist hashing), so a play can update
     * it cheaply.
     */
    static long fingerprintOf(int size, int index, byte mark) {
        return mark == EMPTY ? 0 : Hashing.mix((long) size << 40 | (long) index << 8 | mark);
    }

    public int size() {
        return size;
    }

    public boolean contains(Cell cell) {
        return Math.min(cell.row(), cell.column()) >= 1 && Math.max(cell.row(), cell.column()) <= size;
    }

    public byte at(Cell cell) {
        return cells[(cell.row() - 1) * size + cell.column() - 1];
    }

    public int count(byte mark) {
        int count = 0;
        for (byte cell : cells) {
            count += cell == mark ? 1 : 0;
        }
        return count;
    }

    public boolean isEmpty() {
        for (byte cell : cells) {
            if (cell != EMPTY) {
                return false;
            }
        }
        return true;
    }

    /** Undoes the orientation that this board was printed in, so that row 1 is at the top and X moves first. */
    public Grid read(BoardOrientation orientation) {
        if (orientation == BoardOrientation.PLAIN) {
            return this;
        }
        byte[] meant = new byte[cells.length];
        for (int row = 0; row < size; row++) {
            System.arraycopy(cells, (orientation.bottomUp() ? size - 1 - row : row) * size, meant, row * size, size);
        }
        for (int index = 0; orientation.oFirst() && index < meant.length; index++) {
            meant[index] = meant[index] == EMPTY ? EMPTY : meant[index] == X ? O : X;
        }
        return new Grid(size, meant);
    }

    /** Returns the same board with rows and columns swapped. */
    public Grid transposed() {
        byte[] turned = new byte[cells.length];
        for (int index = 0; index < cells.length; index++) {
            turned[index % size * size + index / size] = cells[index];
        }
        return new Grid(size, turned);
    }

    /**
     * Returns the board with every mark moved down and to the right by the given distance. Marks that leave it are
     * lost.
     */
    public Grid shifted(int distance) {
        byte[] moved = new byte[cells.length];
        for (int index = 0; index < cells.length; index++) {
            Cell from = new Cell(index / size + 1 - distance, index % size + 1 - distance);
            moved[index] = contains(from) ? at(from) : EMPTY;
        }
        return new Grid(size, moved);
    }

    /** Returns how many cells hold the given mark here, but did not on the earlier board. */
    public int gained(byte mark, Grid earlier) {
        int count = 0;
        for (int index = 0; index < cells.length; index++) {
            count += cells[index] == mark && earlier.cells[index] != mark ? 1 : 0;
        }
        return count;
    }

    /** Returns the share of the cells marked on either board that have the same mark on both. */
    public double shareAgreeingWith(Grid other) {
        int marked = 0;
        int same = 0;
        for (int index = 0; index < cells.length; index++) {
            marked += cells[index] != EMPTY || other.cells[index] != EMPTY ? 1 : 0;
            same += cells[index] != EMPTY && cells[index] == other.cells[index] ? 1 : 0;
        }
        return (double) same / Math.max(1, marked);
    }

    public List<Cell> differencesFrom(Grid other) {
        List<Cell> differences = new ArrayList<>();
        for (int index = 0; index < cells.length; index++) {
            if (cells[index] != other.cells[index]) {
                differences.add(new Cell(index / size + 1, index % size + 1));
            }
        }
        return differences;
    }

    /** Returns a hash of the board after undoing the given orientation. An empty board's hash is 0. */
    public long fingerprint(BoardOrientation orientation) {
        if (fingerprints[orientation.ordinal()] == null) {
            byte[] meant = read(orientation).cells;
            long sum = 0;
            for (int index = 0; index < meant.length; index++) {
                sum += fingerprintOf(size, index, meant[index]);
            }
            fingerprints[orientation.ordinal()] = sum;
        }
        return fingerprints[orientation.ordinal()];
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Grid that && Arrays.equals(cells, that.cells);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(cells);
    }
}
