package lineardom.powergrid.view;

import java.util.Optional;

/**
 * One thing that happened, for the running report and the screen's news alike.
 *
 * @param report its line of the report
 * @param brief its few words in the news, if it is news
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
        /** Stands above the decision, where no amount of other news can push it off the screen. */
        NOTICE
    }

    static Event notice(String text) {
        return new Event(text, Optional.of(new Brief(Topic.NOTICE, "", "", text)));
    }

    /** The player is blank for what nobody did. The verb is left out where the same player has just done the same. */
    record Brief(Topic topic, String player, String verb, String what) {}
}
