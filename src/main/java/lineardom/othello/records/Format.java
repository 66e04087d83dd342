package lineardom.othello.records;

import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import lineardom.othello.rules.Square;

/** The formats that a game can be written in. */
public enum Format {
    PGN,
    GGF,
    MOVES;

    /** With its last line end. A game that the format cannot hold is a {@link UserError}. */
    public String write(GameRecord game) {
        return switch (this) {
            case PGN -> PgnText.of(game);
            case GGF -> GgfText.of(game);
            case MOVES ->
                (game.start().equals(Snapshot.STANDARD) && !game.moves().isEmpty()
                                ? ""
                                : PositionText.write(game.start()) + ";")
                        + game.moves().stream().map(Square::toString).collect(joining()) + "\n";
        };
    }

    /** The one that a file's name asks for, if any. */
    public static Optional<Format> of(Path file) {
        return Stream.of(PGN, GGF)
                .filter(format -> file.toString().toUpperCase(Locale.ROOT).endsWith("." + format))
                .findFirst();
    }
}
