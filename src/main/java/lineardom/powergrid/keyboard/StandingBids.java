package lineardom.powergrid.keyboard;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import lineardom.io.Words;
import lineardom.play.Request;
import lineardom.powergrid.rules.Action;
import lineardom.powergrid.rules.phase.Question;
import lineardom.powergrid.rules.phase.Referee;

/**
 * Bids for a person who has typed {@code bid up to AMOUNT}: it answers each raise with the least bid until that limit
 * is passed. A limit lasts for one auction, and is neither shown nor saved.
 */
final class StandingBids {
    private final Map<String, Integer> limits = new HashMap<>();

    /**
     * Records a {@code bid up to AMOUNT} and returns its first bid. A limit that is too low is left for the rules to
     * refuse.
     */
    Optional<Action> read(Request command, Referee game) {
        String[] words = command.rest().split("(?i)^up to ", 2);
        if (!"bid".equals(command.verb()) || words.length < 2) {
            return Optional.empty();
        }
        int limit = Words.number(words[1], "the limit", 0, Integer.MAX_VALUE);
        Question question = game.phase().question();
        if (question.kind() != Question.Kind.BID || limit < question.least()) {
            return Optional.of(new Action.Bid(limit));
        }
        limits.put(game.phase().player().name(), limit);
        return Optional.of(new Action.Bid(question.least()));
    }

    /** Returns the least bid, if the person in turn has set a limit that covers it and can pay it. */
    Optional<Action> next(Referee game) {
        Question question = game.phase().question();
        if (question.kind() != Question.Kind.BID) {
            forget();
        }
        return Optional.ofNullable(limits.get(game.phase().player().name()))
                .filter(limit -> question.least() <= Math.min(limit, question.most()))
                .map(limit -> new Action.Bid(question.least()));
    }

    void forget() {
        limits.clear();
    }
}
