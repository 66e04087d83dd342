package lineardom.othello.records;

import java.util.OptionalInt;
import lineardom.io.UserError;
import lineardom.io.Words;
import picocli.CommandLine.Option;

/**
 * The command-line options {@code --game} and {@code --move}, which several commands share, and the reading that they
 * call for. {@code --game 7 --move 30} picks the seventh game of a file, as it stood after 30 moves.
 */
public final class GameChoice {
    @Option(names = "--game", paramLabel = "N", description = "Which game of a file that has several, from 1.")
    private String game;

    @Option(names = "--move", paramLabel = "N", description = "The position after N moves.")
    private String move;

    /**
     * The game that the options picked.
     *
     * @param game the game, cut off at {@code --move}
     * @param whole the game with all its moves
     * @param entry where the game is in its file
     * @param isWholeFile whether the file is known to hold no other game
     */
    public record Chosen(GameRecord game, GameRecord whole, RecordFile.Entry entry, boolean isWholeFile) {}

    public boolean isGiven() {
        return game != null || move != null;
    }

    public boolean namesAMove() {
        return move != null;
    }

    /** Returns the value of {@code --game}, if it was given. */
    public OptionalInt number() {
        return game == null ? OptionalInt.empty() : OptionalInt.of(Words.number(game, "--game", 1, Integer.MAX_VALUE));
    }

    /**
     * Reads the chosen game. Without {@code --game} that is the first, and the user is told if there are more.
     *
     * @param otherwise the kind to read the file as if its format was not recognised
     */
    public Chosen from(RecordFile file, RecordFile.Kind otherwise) {
        int wanted = number().orElse(1);
        RecordFile.Entry entry = file.next(otherwise).orElseThrow();
        while (entry.number() < wanted) {
            int count = entry.number();
            entry = file.next(otherwise).orElseThrow(() -> noSuchGame(file, count));
        }
        GameRecord whole = entry.read();
        GameRecord chosen = cut(whole);
        boolean more = game == null && file.next(otherwise).isPresent();
        if (more) {
            file.note("this is the first of several games; --game N picks another");
        }
        return new Chosen(chosen, whole, entry, !more && game == null);
    }

    /** Returns the game up to {@code --move}, or all of it if that option was not given. */
    public GameRecord cut(GameRecord whole) {
        return move == null
                ? whole
                : whole.upTo(Words.number(move, "--move", 0, whole.moves().size()));
    }

    private UserError noSuchGame(RecordFile file, int count) {
        return new UserError("there is no game " + game + "; the file has " + count).in(file.name());
    }
}
