package lineardom.othello.records;

import java.util.Optional;
import java.util.function.Supplier;
import lineardom.io.UserError;

/** Finds the Othello games in one file, one at a time. {@link RecordFile} picks the implementation for the format. */
interface GameReader {
    /** Reads as far as the end of the next game. */
    Optional<UnparsedGame> next();

    /**
     * A game whose text has been found but not yet parsed. Parsing it may throw a {@link UserError}, and putting that
     * off lets the other games of the file still be read.
     *
     * @param line the line on which the game begins, or 0 in a binary file
     * @param warning what to tell the user about how the game was found, or the empty string
     */
    record UnparsedGame(int line, Supplier<GameRecord> game, String warning) {
        UnparsedGame(int line, Supplier<GameRecord> game) {
            this(line, game, "");
        }

        /** Returns a damaged game, which throws the given error when it is parsed. */
        static UnparsedGame refused(int line, String cause) {
            return new UnparsedGame(line, () -> {
                throw new UserError(cause);
            });
        }
    }
}
