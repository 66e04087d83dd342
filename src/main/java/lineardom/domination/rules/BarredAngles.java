package lineardom.domination.rules;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;

/**
 * Remembers which directions earlier lines forbid, or <i>bar</i>, for the angle test of the {@link Validator}. By
 * default a drawn line bars its own direction for the rest of the game. Under the setting {@code window=last-k}, the
 * bar expires after K plays.
 */
final class BarredAngles {
    private final Rules rules;

    /** This maps each barred direction to the earliest bar on it that is still in force. */
    private final Map<Direction, Bar> earliest = new HashMap<>();

    /**
     * These are the bars in force, the oldest first. If bars never expire, only the first on each direction is kept.
     */
    private final Deque<Bar> bars = new ArrayDeque<>();

    /**
     * The bar that one play put on a direction. The bars on one direction form a linked list, so that when the oldest
     * expires the next is found without a search.
     */
    private static final class Bar {
        private final Direction direction;
        private final int play;
        private Bar next;

        /** This is the tail of the list. It is kept up to date only in the list's head. */
        private Bar latest = this;

        Bar(Direction direction, int play) {
            this.direction = direction;
            this.play = play;
        }
    }

    BarredAngles(Rules rules) {
        this.rules = rules;
    }

    BarredAngles copy() {
        BarredAngles copy = new BarredAngles(rules);
        for (Bar bar : bars) {
            copy.add(new Bar(bar.direction, bar.play));
        }
        return copy;
    }

    /** Returns the number of the earliest play that still bars the direction, or 0 if none does. */
    int earliestPlay(Direction direction) {
        Bar bar = earliest.get(direction);
        return bar == null ? 0 : bar.play;
    }

    /** Returns the number of the latest play that bars the direction, or 0. It is meant for bars that expire. */
    int latestPlay(Direction direction) {
        Bar bar = earliest.get(direction);
        return bar == null ? 0 : bar.latest.play;
    }

    Map<Direction, Integer> earliestPlays() {
        Map<Direction, Integer> plays = new HashMap<>();
        earliest.forEach((direction, bar) -> plays.put(direction, bar.play));
        return plays;
    }

    void remember(Turn turn) {
        boolean barsAnAngle = turn.outcome() instanceof Outcome.Drawn || rules.rejectedLinesBarAngles();
        if (barsAnAngle && turn.play() instanceof Line line && line.hasASlopeThatFitsABoard()) {
            add(new Bar(rules.barredBy(line.direction()), turn.number()));
        }
        while (rules.anglesLapse()
                && !bars.isEmpty()
                && rules.playsLeftInWindow(bars.peek().play, turn.number()) == 0) {
            expire(bars.remove());
        }
    }

    private void add(Bar bar) {
        Bar first = earliest.putIfAbsent(bar.direction, bar);
        if (first == null) {
            bars.add(bar);
        } else if (rules.anglesLapse()) {
            bars.add(bar);
            first.latest.next = bar;
            first.latest = bar;
        }
    }

    private void expire(Bar bar) {
        if (bar.next == null) {
            earliest.remove(bar.direction);
        } else {
            bar.next.latest = bar.latest;
            earliest.put(bar.direction, bar.next);
        }
    }
}
