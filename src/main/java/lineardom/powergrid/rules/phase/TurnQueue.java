package lineardom.powergrid.rules.phase;

import java.util.ArrayDeque;
import java.util.Deque;
import lineardom.powergrid.rules.GameMap;
import lineardom.powergrid.rules.Player;

/** The players who have yet to finish their turn in a phase, with the player in turn first. */
final class TurnQueue {
    private final Deque<Player> waiting = new ArrayDeque<>();

    private TurnQueue() {}

    static TurnQueue inPlayerOrder(GameMap map) {
        TurnQueue queue = new TurnQueue();
        queue.waiting.addAll(map.order());
        return queue;
    }

    static TurnQueue inReversePlayerOrder(GameMap map) {
        TurnQueue queue = new TurnQueue();
        map.order().forEach(queue.waiting::push);
        return queue;
    }

    /** The same queue, made of the players of a copy of the original map. */
    TurnQueue copyFor(GameMap copy, GameMap original) {
        TurnQueue queue = new TurnQueue();
        queue.waiting.addAll(copy.twinsOf(waiting, original));
        return queue;
    }

    Player current() {
        return waiting.getFirst();
    }

    void endTurn() {
        waiting.removeFirst();
    }

    boolean contains(Player player) {
        return waiting.contains(player);
    }

    boolean isEmpty() {
        return waiting.isEmpty();
    }
}
