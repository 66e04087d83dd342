package lineardom.othello.text;

import lineardom.io.TextLines;
import lineardom.othello.records.FourLines;
import lineardom.othello.rules.Board;

/** @deprecated Use {@link FourLines}. */
@Deprecated
public final class SaveFile {
    private SaveFile() {}

    public static String write(Board board) {
        return FourLines.write(board);
    }

    public static Board read(TextLines source) {
        return FourLines.read(source);
    }
}
