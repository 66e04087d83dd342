package lineardom.domination;

import lineardom.domination.rules.Rules;

/** The 16 ways to read the rules. */
public final class Readings {
    private Readings() {}

    /** Each bit of the number, 0 to 15, picks one setting. */
    public static Rules numbered(int reading, int size, int window) {
        return new Rules(
                size,
                window,
                Rules.Angle.values()[reading & 1],
                Rules.Ban.values()[reading >> 1 & 1],
                Rules.EndOn.values()[reading >> 2 & 1],
                Rules.Ties.values()[reading >> 3 & 1]);
    }
}
