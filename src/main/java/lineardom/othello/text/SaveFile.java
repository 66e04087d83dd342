package lineardom.othello.text;

import java.util.function.Consumer;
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

    public static boolean isSave(TextLines source) {
        return FourLines.isSave(source);
    }

    public static Board read(TextLines source) {
        return FourLines.read(source);
    }

    public static Board read(TextLines source, Consumer<String> notes) {
        return FourLines.read(source, notes);
    }
}
