package lineardom.console;

import lineardom.search.Level;

/** Who plays a side: a person, or the computer at some level. */
public enum Seat {
    HUMAN,
    EASY,
    MEDIUM,
    HARD;

    /** Only for a computer's seat. */
    public Level level() {
        return Level.valueOf(name());
    }
}
