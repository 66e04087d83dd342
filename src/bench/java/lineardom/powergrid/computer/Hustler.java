package lineardom.powergrid.computer;

import lineardom.powergrid.rules.Action;
import lineardom.powergrid.rules.phase.Referee;

/**
 * A style that no level was tuned on or plays out against: it bids high, buys capacity early, and builds with all it
 * has.
 */
public final class Hustler {
    private static final Style STYLE = new Style(13, 16, 4, 4, 90, 60, 30, 7, 20);

    private Hustler() {}

    public static Action choose(Referee game) {
        return STYLE.choose(game);
    }
}
