package lineardom.domination.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import java.util.function.Consumer;
import lineardom.domination.rules.Board;
import lineardom.domination.rules.Cell;
import lineardom.domination.rules.Player;

/**
 * The board as it is printed. It is kept as bytes, and each play changes only its own cells, so that printing a huge
 * board after every play is only a copy. A 2 x 2 board looks like this:
 *
 * <pre>
 *   1 2
 * 1 X .
 * 2 . O
 * </pre>
 */
public final class BoardPicture {
    /** This is the width of a label or a cell, including the space or line end after it. */
    private final int cellWidth;

    private final int lineWidth;
    private final byte[] bytes;

    /** Draws an empty board. */
    BoardPicture(int size) {
        cellWidth = Integer.toString(size).length() + 1;
        lineWidth = (size + 1) * cellWidth;
        bytes = new byte[(size + 1) * lineWidth];
        byte[] emptyRow =
                (" ".repeat(cellWidth - 1) + (" ".repeat(cellWidth - 1) + ".").repeat(size) + "\n").getBytes(UTF_8);
        for (int row = 0; row <= size; row++) {
            System.arraycopy(emptyRow, 0, bytes, row * lineWidth, lineWidth);
        }
        for (int i = 1; i <= size; i++) {
            label(new Cell(0, i), i);
            label(new Cell(i, 0), i);
        }
    }

    public static BoardPicture of(Board board) {
        BoardPicture picture = new BoardPicture(board.size());
        for (int index = 0; index < board.size() * board.size(); index++) {
            Cell cell = board.cellAt(index);
            if (!board.isEmpty(cell)) {
                picture.mark(board.belongsTo(Player.X, cell) ? Player.X : Player.O, List.of(cell));
            }
        }
        return picture;
    }

    void mark(Player player, List<Cell> cells) {
        for (Cell cell : cells) {
            bytes[offsetOf(cell)] = (byte) player.name().charAt(0);
        }
    }

    void forEachLine(Consumer<String> lines) {
        for (int start = 0; start < bytes.length; start += lineWidth) {
            lines.accept(new String(bytes, start, lineWidth - 1, UTF_8));
        }
    }

    byte[] bytes() {
        return bytes;
    }

    /**
     * Returns the offset of a cell's last character, since cells are right-aligned. Row and column 0 hold the labels.
     */
    int offsetOf(Cell cell) {
        return cell.row() * lineWidth + (cell.column() + 1) * cellWidth - 2;
    }

    private void label(Cell place, int number) {
        byte[] digits = Integer.toString(number).getBytes(UTF_8);
        System.arraycopy(digits, 0, bytes, offsetOf(place) + 1 - digits.length, digits.length);
    }
}
