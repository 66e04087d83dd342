package lineardom.othello.records;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import lineardom.io.Echo;
import lineardom.io.UserError;
import lineardom.othello.rules.Piece;

/**
 * Writes a game on one line in the Generic Game Format (GGF) of the online Othello servers, such as
 * {@code (;GM[Othello]RE[?]TY[8]BO[8 ...]B[f5]W[d6];)}. Unlike our records, GGF writes each pass, as {@code PA}.
 */
final class GgfWriter {
    /** Maps each tag to its GGF property. GGF has no property for an event, so the event is written as the place. */
    static final Map<Tag, String> PROPERTIES =
            new EnumMap<>(Map.of(Tag.EVENT, "PC", Tag.DATE, "DT", Tag.BLACK, "PB", Tag.WHITE, "PW"));

    private GgfWriter() {}

    static String of(GameRecord game) {
        if (!game.start().unplayableSquares().isEmpty()) {
            throw new UserError("GGF cannot hold unplayable squares; PGN can");
        }
        StringBuilder text = new StringBuilder("(;GM[Othello]");
        PROPERTIES.forEach(
                (tag, name) -> game.tag(tag).ifPresent(value -> text.append(name + "[" + inBrackets(value) + "]")));
        text.append(game.anyResult().map(result -> result.inGgf(game.now())).orElse("RE[?]"));
        text.append("TY[" + inBrackets(game.tag(Tag.TYPE).orElse("8")) + "]")
                .append("BO[8 " + PositionText.write(game.start()).replace('X', '*') + "]");
        Piece next = game.start().toMove();
        List<Snapshot> positions = game.beforeEachMove();
        for (int i = 0; i < positions.size(); i++) {
            Piece mover = positions.get(i).toMove();
            text.append(mover == next ? "" : next.name().charAt(0) + "[PA]")
                    .append(mover.name().charAt(0) + "[" + game.moves().get(i) + "]");
            next = mover.opposite();
        }
        return text + ";)\n";
    }

    /** Replaces brackets with parentheses, because GGF has no escapes and a bracket would end the value. */
    private static String inBrackets(String value) {
        return Echo.escaped(value).replace('[', '(').replace(']', ')');
    }
}
