package lineardom.othello.text;

import java.util.function.Consumer;
import lineardom.io.TextLines;
import lineardom.othello.records.FourLineSave;
import lineardom.othello.rules.Board;

/** @deprecated This stays only for callers of an earlier release. Use {@link FourLineSave} for saved games. */
@Deprecated
public final class SaveFile {
    private SaveFile() {}

    public static String write(Board board) {
        return FourLineSave.write(board);
    }

    public static boolean isSave(TextLines source) {
        return FourLineSave.isSave(source);
    }

    public static Board read(TextLines source) {
        return FourLineSave.read(source);
    }

    public static Board read(TextLines source, Consumer<String> notes) {
        return FourLineSave.read(source, notes);
    }
}
