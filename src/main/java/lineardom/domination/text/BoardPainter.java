package lineardom.domination.text;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import lineardom.console.Palette;
import lineardom.domination.rules.Cell;
import lineardom.domination.rules.Player;
import lineardom.domination.rules.RecentEnds;

/**
 * Decorates a {@link BoardPicture} for a person at a terminal. X and O each get a colour, the cells of the latest play
 * are highlighted, and the rows and columns in which a line may not now start or end can be pointed out.
 */
public final class BoardPainter {
    private BoardPainter() {}

    public static Palette.Ink inkOf(Player player) {
        return player == Player.X ? Palette.Ink.RED : Palette.Ink.CYAN;
    }

    public static String paint(BoardPicture picture, List<Cell> lastLine, Palette palette) {
        Set<Integer> highlighted = lastLine.stream().map(picture::offsetOf).collect(Collectors.toSet());
        byte[] bytes = picture.bytes();
        StringBuilder text = new StringBuilder();
        for (int offset = 0; offset < bytes.length; offset++) {
            char letter = (char) bytes[offset];
            if (letter == 'X' || letter == 'O') {
                Player player = letter == 'X' ? Player.X : Player.O;
                text.append(
                        highlighted.contains(offset)
                                ? palette.highlight(player.name(), inkOf(player))
                                : palette.paint(player.name(), inkOf(player)));
            } else {
                text.append(letter);
            }
        }
        return text.toString();
    }

    /** Adds {@code <} after each barred (forbidden) row of a painted board, and {@code ^} under each barred column. */
    public static String withBars(String board, RecentEnds recent) {
        List<String> lines = board.lines().toList();
        int size = lines.size() - 1;
        String gap = " ".repeat(String.valueOf(size).length());
        StringBuilder text = new StringBuilder(lines.get(0) + "\n");
        StringBuilder columns = new StringBuilder(gap);
        for (int i = 1; i <= size; i++) {
            text.append(lines.get(i)).append(recent.barsRow(i) ? " <\n" : "\n");
            columns.append(gap).append(recent.barsColumn(i) ? '^' : ' ');
        }
        return text + (columns.indexOf("^") < 0 ? "" : columns + " barred\n");
    }
}
