package lineardom.domination.text;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.util.Arrays;
import java.util.List;
import lineardom.domination.rules.Board;
import lineardom.domination.rules.Cell;
import lineardom.domination.rules.Player;

/** The board as it is printed. It is kept as bytes and patched, so that printing it is only a copy. */
public final class BoardPicture {
    /** A label or a cell, and the space or line end after it. */
    private final int cellWidth;

    private final int lineWidth;
    private final byte[] bytes;

    public BoardPicture(Board board) {
        int size = board.size();
        cellWidth = Integer.toString(size).length() + 1;
        lineWidth = (size + 1) * cellWidth;
        bytes = new byte[(size + 1) * lineWidth];
        Arrays.fill(bytes, (byte) ' ');
        for (int row = 0; row <= size; row++) {
            bytes[(row + 1) * lineWidth - 1] = '\n';
        }
        for (int i = 1; i <= size; i++) {
            label(new Cell(0, i), i);
            label(new Cell(i, 0), i);
            for (int column = 1; column <= size; column++) {
                Cell cell = new Cell(i, column);
                bytes[offsetOf(cell)] = board.isEmpty(cell)
                        ? (byte) '.'
                        : letterOf(board.belongsTo(Player.X, cell) ? Player.X : Player.O);
            }
        }
    }

    void mark(Player player, List<Cell> cells) {
        for (Cell cell : cells) {
            bytes[offsetOf(cell)] = letterOf(player);
        }
    }

    byte[] bytes() {
        return bytes;
    }

    /** Row 0 and column 0 hold the labels. Everything is right-aligned, so this is a cell's last character. */
    int offsetOf(Cell cell) {
        return cell.row() * lineWidth + (cell.column() + 1) * cellWidth - 2;
    }

    private void label(Cell place, int number) {
        byte[] digits = Integer.toString(number).getBytes(US_ASCII);
        System.arraycopy(digits, 0, bytes, offsetOf(place) + 1 - digits.length, digits.length);
    }

    private static byte letterOf(Player player) {
        return (byte) player.name().charAt(0);
    }
}
