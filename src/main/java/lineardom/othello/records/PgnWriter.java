package lineardom.othello.records;

import static java.util.stream.Collectors.joining;

import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import lineardom.io.Echo;
import lineardom.io.UserError;
import lineardom.othello.rules.Square;

/**
 * Writes an Othello game in Portable Game Notation (PGN): tags such as {@code [Black "Ada"]}, and then numbered moves.
 * A start other than the standard one goes in a {@link Fen} tag, and unplayable squares go in a tag of our own.
 */
final class PgnWriter {
    private PgnWriter() {}

    /** Returns the game's text. Passes are left out, because some programs cannot read them. */
    static String of(GameRecord game) {
        // In anti-Othello the side with fewer discs wins, and PGN has no way to say so.
        if (game.isAnti()) {
            throw new UserError("it is an anti game, and PGN would name the wrong winner; GGF can hold it");
        }
        StringBuilder text = new StringBuilder();
        for (Tag tag : EnumSet.complementOf(EnumSet.of(Tag.TYPE))) {
            game.tag(tag)
                    .or(() -> Optional.of("?").filter(unknown -> tag == Tag.EVENT))
                    .ifPresent(value -> text.append(tagLine(tag.inPgn(), value)));
        }
        String result = game.anyResult().map(Result::inPgn).orElse("*");
        text.append(tagLine("Result", result));
        if (!Fen.write(game.start()).equals(Fen.write(Snapshot.STANDARD))) {
            text.append(tagLine("FEN", Fen.write(game.start())));
        }
        List<Square> unplayable = game.start().unplayableSquares();
        if (!unplayable.isEmpty()) {
            text.append(tagLine(
                    "Unplayable", unplayable.stream().map(Square::toString).collect(joining(","))));
        }
        game.annotations()
                .forEach(annotation -> text.append(annotation.startsWith("[") ? Echo.escaped(annotation) + "\n" : ""));
        text.append('\n');
        game.annotations()
                .forEach(annotation -> text.append(annotation.startsWith("{") ? Echo.escaped(annotation) + "\n" : ""));
        return text + inPairs(game.moves(), result) + "\n\n";
    }

    /** Writes the moves in numbered pairs, six pairs to a line, and then the ending. */
    private static String inPairs(List<Square> moves, String ending) {
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < moves.size(); i++) {
            text.append(i % 2 == 0 ? i / 2 + 1 + ". " : "").append(moves.get(i)).append(i % 12 == 11 ? '\n' : ' ');
        }
        return text + ending;
    }

    private static String tagLine(String name, String value) {
        return new PgnTag(name, value, true) + "\n";
    }
}
