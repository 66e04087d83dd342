package lineardom.domination.grading.printout;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import lineardom.domination.rules.Board;
import lineardom.domination.rules.Cell;
import lineardom.domination.rules.Player;
import lineardom.search.Hashing;

/** A board as a value: the referee's after some play, or one that a program printed. */
public final class Grid {
    public static final byte EMPTY = '.';

    private final int size;

    /** Row by row: X, O or {@link #EMPTY}. */
    private final byte[] cells;

    Grid(int size, byte[] cells) {
        this.size = size;
        this.cells = cells;
    }

    public static Grid of(Board board) {
        byte[] cells = new byte[board.size() * board.size()];
        for (int index = 0; index < cells.length; index++) {
            Cell cell = board.cellAt(index);
            cells[index] = board.isEmpty(cell) ? EMPTY : markOf(board.belongsTo(Player.X, cell) ? Player.X : Player.O);
        }
        return new Grid(board.size(), cells);
    }

    public static byte markOf(Player player) {
        return (byte) player.name().charAt(0);
    }

    /** One cell's part in a board's fingerprint, which is the sum of them. */
    public static long fingerprintOf(int index, byte mark) {
        return mark == EMPTY ? 0 : Hashing.mix((long) index << 8 | mark);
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
        return count(EMPTY) == cells.length;
    }

    /** The board that this printed one stands for, if it is read that way. */
    public Grid read(Way way) {
        if (way == Way.PLAIN) {
            return this;
        }
        byte[] meant = new byte[cells.length];
        for (int row = 0; row < size; row++) {
            System.arraycopy(cells, (way.bottomUp() ? size - 1 - row : row) * size, meant, row * size, size);
        }
        for (int index = 0; way.oFirst() && index < meant.length; index++) {
            meant[index] = meant[index] == EMPTY ? EMPTY : (byte) ('X' + 'O' - meant[index]);
        }
        return new Grid(size, meant);
    }

    /** With rows and columns swapped. */
    public Grid transposed() {
        byte[] turned = new byte[cells.length];
        for (int index = 0; index < cells.length; index++) {
            turned[index % size * size + index / size] = cells[index];
        }
        return new Grid(size, turned);
    }

    /** With an O in every empty cell. */
    public Grid filled() {
        byte[] full = cells.clone();
        for (int index = 0; index < full.length; index++) {
            full[index] = full[index] == EMPTY ? markOf(Player.O) : full[index];
        }
        return new Grid(size, full);
    }

    /** How many cells have come to hold this since the earlier board. */
    public int gained(byte mark, Grid earlier) {
        int count = 0;
        for (int index = 0; index < cells.length; index++) {
            count += cells[index] == mark && earlier.cells[index] != mark ? 1 : 0;
        }
        return count;
    }

    public List<Cell> differencesFrom(Grid other) {
        return IntStream.range(0, cells.length)
                .filter(index -> cells[index] != other.cells[index])
                .mapToObj(index -> new Cell(index / size + 1, index % size + 1))
                .toList();
    }

    public long fingerprint() {
        long sum = 0;
        for (int index = 0; index < cells.length; index++) {
            sum += fingerprintOf(index, cells[index]);
        }
        return sum;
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
