package lineardom.othello.records;

import java.util.OptionalInt;
import lineardom.io.UserError;
import lineardom.io.Words;
import picocli.CommandLine.Option;

/** The options that pick one game of a file, and one position of a game. */
public final class GameChoice {
    @Option(names = "--game", paramLabel = "N", description = "Which game of a file that has several, from 1.")
    private String game;

    @Option(names = "--move", paramLabel = "N", description = "The position after so many moves.")
    private String move;

    /** A game as far as {@code --move}, the whole of it, where it stands, and whether it is all of its file. */
    public record Chosen(GameRecord game, GameRecord whole, RecordFile.Entry entry, boolean isWholeFile) {}

    public boolean isGiven() {
        return game != null || move != null;
    }

    public boolean namesAMove() {
        return move != null;
    }

    /** Empty if no game is named. */
    public OptionalInt number() {
        return game == null ? OptionalInt.empty() : OptionalInt.of(Words.number(game, "--game", 1, Integer.MAX_VALUE));
    }

    /** Without {@code --game} it is the first, with a note if there are more. */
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

    public GameRecord cut(GameRecord whole) {
        return move == null
                ? whole
                : whole.upTo(Words.number(move, "--move", 0, whole.moves().size()));
    }

    private UserError noSuchGame(RecordFile file, int count) {
        return new UserError("there is no game " + game + "; the file has " + count).in(file.name());
    }
}
