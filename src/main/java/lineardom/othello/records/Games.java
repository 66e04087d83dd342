package lineardom.othello.records;

import java.util.Optional;
import java.util.function.Supplier;
import lineardom.io.UserError;

/** The games of one file, read one at a time. */
interface Games {
    /**
     * Reads as far as the end of the next game, and gives its line (0 in a binary file) and how to make sense of it.
     */
    Optional<Unread> next();

    /** A game whose text has been found. Making sense of it may be a {@link UserError}, which spoils no other game. */
    record Unread(int line, Supplier<GameRecord> game) {
        static Optional<Unread> refused(int line, String cause) {
            return Optional.of(new Unread(line, () -> {
                throw new UserError(cause);
            }));
        }
    }
}
