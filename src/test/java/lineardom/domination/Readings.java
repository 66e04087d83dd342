package lineardom.domination;

import java.util.List;
import lineardom.domination.rules.Reading;
import lineardom.domination.rules.Rules;
import lineardom.search.Hashing;

/** The ways to read the rules. */
public final class Readings {
    private static final List<Reading> ALL = Reading.all();

    private Readings() {}

    /** Neighbouring numbers give readings far apart, so that a few dozen mix every setting. */
    public static Rules numbered(int number, int size, int window) {
        return new Rules(size, window, ALL.get(number == 0 ? 0 : Math.floorMod(Hashing.mix(number), ALL.size())));
    }
}
