package lineardom.othello.records;

import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import lineardom.io.UserError;
import lineardom.othello.rules.Square;

/**
 * The formats that a game can be written in: PGN (Portable Game Notation, borrowed from chess), GGF (the Generic Game
 * Format of online servers), and a plain move list such as {@code f5d6c3}.
 */
public enum Format {
    PGN,
    GGF,
    MOVES;

    /** Returns the game's text with a final line end. A game that the format cannot hold is a {@link UserError}. */
    public String write(GameRecord game) {
        return switch (this) {
            case PGN -> PgnWriter.of(game);
            case GGF -> GgfWriter.of(game);
            case MOVES -> moveListOf(game);
        };
    }

    /** The starting position comes first if it is not the standard one, or if the line would otherwise be blank. */
    private static String moveListOf(GameRecord game) {
        boolean movesSuffice =
                game.start().equals(Snapshot.STANDARD) && !game.moves().isEmpty();
        String start = movesSuffice ? "" : PositionText.write(game.start()) + ";";
        return start + game.moves().stream().map(Square::toString).collect(joining()) + "\n";
    }

    /** Returns the format that the file's extension names, if it names one. */
    public static Optional<Format> of(Path file) {
        return Stream.of(PGN, GGF)
                .filter(format -> file.toString().toUpperCase(Locale.ROOT).endsWith("." + format))
                .findFirst();
    }
}
