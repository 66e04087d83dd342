package lineardom.play;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/**
 * The positions of one game and a cursor. Undo and redo only move the cursor, by so many positions that count.
 *
 * @param <P> a position that nothing changes any more
 */
public final class History<P> {
    private final List<P> positions;
    private int cursor;

    /** Each position follows from the one before it. Those past the cursor are there to redo. */
    public History(List<P> positions, int cursor) {
        this.positions = new ArrayList<>(positions);
        this.cursor = cursor;
    }

    P now() {
        return positions.get(cursor);
    }

    List<P> all() {
        return List.copyOf(positions);
    }

    /** Drops what was undone. */
    void add(P next) {
        positions.subList(++cursor, positions.size()).clear();
        positions.add(next);
    }

    /** To just before the latest so many that count, or as many as can be reached. Says whether it moved. */
    boolean back(int steps, Predicate<P> counts, Predicate<P> reachable) {
        int from = cursor;
        int left = steps;
        for (int at = from; at > 0 && left > 0 && reachable.test(positions.get(at - 1)); at--) {
            if (counts.test(positions.get(at))) {
                cursor = at - 1;
                left--;
            }
        }
        return cursor < from;
    }

    /** Past so many that count, and up to the next that does. Gives the positions that it came through. */
    List<P> forward(int steps, Predicate<P> counts) {
        int from = cursor;
        int left = steps;
        while (cursor + 1 < positions.size() && (left > 0 || !counts.test(positions.get(cursor + 1)))) {
            left -= counts.test(positions.get(++cursor)) ? 1 : 0;
        }
        return List.copyOf(positions.subList(from + 1, cursor + 1));
    }
}
