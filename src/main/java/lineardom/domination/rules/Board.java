package lineardom.domination.rules;

import java.util.BitSet;
import java.util.List;

/** The N x N grid. A line marks cells for its player. A marked cell may flip to the other, but is never emptied. */
public final class Board {
    private final int size;
    /** The owners are stored row by row, with null for an empty cell. */
    private final Player[] owners;

    /** The marked cells are also kept as a bit set, so that a large board's empty cells are found without a scan. */
    private final BitSet marked;

    public Board(int size) {
        this(size, new Player[size * size], new BitSet());
    }

    private Board(int size, Player[] owners, BitSet marked) {
        this.size = size;
        this.owners = owners;
        this.marked = marked;
    }

    public Board copy() {
        return new Board(size, owners.clone(), (BitSet) marked.clone());
    }

    public int size() {
        return size;
    }

    public boolean contains(Cell cell) {
        return cell.row() >= 1 && cell.row() <= size && cell.column() >= 1 && cell.column() <= size;
    }

    public boolean isEmpty(Cell cell) {
        return owners[indexOf(cell)] == null;
    }

    public boolean belongsTo(Player player, Cell cell) {
        return owners[indexOf(cell)] == player;
    }

    /** Returns what drawing these cells would do, without changing the board. */
    public Outcome.Drawn preview(Player player, List<Cell> cells) {
        int marked = 0;
        int flipped = 0;
        for (Cell cell : cells) {
            Player owner = owners[indexOf(cell)];
            if (owner == null) {
                marked++;
            } else if (owner != player) {
                flipped++;
            }
        }
        return new Outcome.Drawn(cells, marked, flipped);
    }

    /** Marks every cell for the player, flipping the opponent's. */
    public Outcome.Drawn draw(Player player, List<Cell> cells) {
        Outcome.Drawn drawn = preview(player, cells);
        for (Cell cell : cells) {
            owners[indexOf(cell)] = player;
            marked.set(indexOf(cell));
        }
        return drawn;
    }

    /** Removes the marked cells from a set of cell indexes. */
    void clearMarked(BitSet cells) {
        cells.andNot(marked);
    }

    /** Returns the cell's index, counting from 0 row by row. */
    public int indexOf(Cell cell) {
        return (cell.row() - 1) * size + cell.column() - 1;
    }

    public Cell cellAt(int index) {
        return new Cell(index / size + 1, index % size + 1);
    }
}
