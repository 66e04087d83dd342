package lineardom.powergrid.view;

import java.util.Optional;

/**
 * One thing that happened in a game, worded twice: in full for the line-by-line report, and briefly for the {@link
 * News}, which is the "Since your last turn" part of the full-screen display.
 *
 * @param report its line in the report, such as "Ada buys plant 4 for 6"
 * @param brief its short form for the news, or empty if it is too minor for that
 */
record Event(String report, Optional<Brief> brief) {
    /** The headings of the news. */
    enum Topic {
        PLANTS,
        BIDS,
        FUEL,
        BUILT,
        POWERED,
        NOW,
        /** A notice is shown just above the decision, where other news cannot push it off the screen. */
        NOTICE
    }

    static Event notice(String text) {
        return new Event(text, Optional.of(new Brief(Topic.NOTICE, "", "", text)));
    }

    /**
     * An item of news. The player is empty for an event that no player caused. The verb is separate so that it need not
     * be repeated when a player does the same thing twice.
     */
    record Brief(Topic topic, String player, String verb, String what) {}
}
