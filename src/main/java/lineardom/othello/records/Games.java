package lineardom.othello.records;

import java.util.Optional;
import java.util.function.Supplier;
import lineardom.io.UserError;

/** The games of one file, read one at a time. */
interface Games {
    /** Reads as far as the end of the next game. */
    Optional<Unread> next();

    /**
     * A game whose text has been found. Making sense of it may be a {@link UserError}, which spoils no other game.
     *
     * @param line 0 in a binary file
     * @param remark what whoever uses the game should be told of how it was found, if anything
     */
    record Unread(int line, Supplier<GameRecord> game, String remark) {
        Unread(int line, Supplier<GameRecord> game) {
            this(line, game, "");
        }

        static Unread refused(int line, String cause) {
            return new Unread(line, () -> {
                throw new UserError(cause);
            });
        }
    }
}
