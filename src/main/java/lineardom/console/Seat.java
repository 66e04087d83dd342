package lineardom.console;

import java.util.Optional;
import lineardom.search.Level;

/** Who plays a side, as in {@code --white hard}: a person, or the computer at the {@link Level} of the same name. */
public enum Seat {
    HUMAN,
    EASY,
    MEDIUM,
    HARD,
    EXPERT;

    public static Seat of(Level level) {
        return valueOf(level.name());
    }

    /** Returns the computer's level, or nothing for a person. */
    public Optional<Level> computer() {
        return this == HUMAN ? Optional.empty() : Optional.of(level());
    }

    /** Returns the computer's level. The seat must not be a person's. */
    public Level level() {
        return Level.valueOf(name());
    }
}
