package lineardom.domination.text;

import java.util.List;
import lineardom.console.Palette;
import lineardom.domination.rules.Board;
import lineardom.domination.rules.Cell;

/** Shows on a picture of the board where a line would go, before it is played. */
public final class LinePreview {
    private LinePreview() {}

    /** Returns the board with a star on each cell of the line, so that the line can be seen without colour. */
    public static String of(Board board, List<Cell> line, Palette palette) {
        BoardPicture picture = BoardPicture.of(board);
        line.forEach(cell -> picture.bytes()[picture.offsetOf(cell)] = '*');
        return BoardPainter.paint(picture, List.of(), palette).replace("*", palette.paint("*", Palette.Ink.GREEN));
    }
}
