package lineardom.domination.rules;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;

/** Test 3: the directions that earlier plays bar, for good or, under {@code window=last-k}, for K plays. */
final class BarredAngles {
    private final Rules rules;

    /** The earliest bar that still holds on each direction. */
    private final Map<Direction, Bar> earliest = new HashMap<>();

    /** Every bar that holds, the oldest first. */
    private final Deque<Bar> bars = new ArrayDeque<>();

    /** One play's bar. The bars on a direction form a chain, so that one can lapse without a search for the next. */
    private static final class Bar {
        private final Direction direction;
        private final int play;
        private Bar next;

        /** Kept up to date in the earliest bar of a chain. */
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

    /** The earliest play that bars the direction, or 0 for none. */
    int earliestPlay(Direction direction) {
        Bar bar = earliest.get(direction);
        return bar == null ? 0 : bar.play;
    }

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
        boolean counts = turn.outcome() instanceof Outcome.Drawn || rules.rejectedLinesBarAngles();
        if (counts && turn.play() instanceof Line line && line.hasASlopeThatFitsABoard()) {
            add(new Bar(rules.barredBy(line.direction()), turn.number()));
        }
        while (rules.anglesLapse()
                && !bars.isEmpty()
                && rules.playsLeftInWindow(bars.peek().play, turn.number()) == 0) {
            lapse(bars.remove());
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

    private void lapse(Bar bar) {
        if (bar.next == null) {
            earliest.remove(bar.direction);
        } else {
            bar.next.latest = bar.latest;
            earliest.put(bar.direction, bar.next);
        }
    }
}
