package lineardom.play;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * The positions of one game, perhaps a trial line beside it, and a cursor. Looking back only moves the cursor.
 *
 * @param <P> a position that nothing changes any more
 */
public final class History<P> {
    /** The game as it was played or loaded. Only a move that is played after an undo replaces any of it. */
    private final List<P> game;

    /** The line that the cursor is on. It is the game itself, except during a trial. */
    private List<P> line;

    private int cursor;

    /** The place of the last position that the trial line shares with the game. */
    private int fork;

    /** Whether the cursor was put where it is only to look, so that a move from there starts a trial line. */
    private boolean looking;

    /** Each position follows from the one before it. A game that is opened before its end is being looked at. */
    public History(List<P> positions, int cursor) {
        this.game = new ArrayList<>(positions);
        this.line = game;
        this.cursor = cursor;
        this.looking = cursor < positions.size() - 1;
    }

    P now() {
        return line.get(cursor);
    }

    List<P> game() {
        return Collections.unmodifiableList(game);
    }

    /** The positions from the start up to the cursor. */
    List<P> shown() {
        return List.copyOf(line.subList(0, cursor + 1));
    }

    /** The positions of the current line after the cursor. */
    List<P> ahead() {
        return List.copyOf(line.subList(cursor + 1, line.size()));
    }

    /** The whole trial line from the start of the game, if there is one. */
    Optional<List<P>> trial() {
        return line == game ? Optional.empty() : Optional.of(List.copyOf(line));
    }

    /** The position at which the trial line left the game. */
    P fork() {
        return game.get(fork);
    }

    boolean isLooking() {
        return looking;
    }

    /** Whether the player has stepped out of the game, to look or to try other moves. */
    boolean isAside() {
        return looking || line != game;
    }

    void add(P next) {
        boolean beforeTheEnd = cursor < game.size() - 1;
        // Making the game's last move again, such as a forced pass, only returns to its end.
        boolean repeatsTheLastMove = cursor == game.size() - 2 && next.equals(game.get(cursor + 1));
        if (line == game && looking && beforeTheEnd && !repeatsTheLastMove) {
            line = new ArrayList<>(game);
            fork = cursor;
        }
        fork = Math.min(fork, cursor);
        looking = false;
        line.subList(++cursor, line.size()).clear();
        line.add(next);
    }

    /** Leaves any trial line, and looks at a position of the game. */
    void lookAt(int place) {
        line = game;
        cursor = place;
        looking = true;
    }

    /** Looks at a position of the current line that is the given number of places away. */
    void step(int places) {
        cursor += places;
        looking = true;
    }

    /**
     * Goes to just before the given number of the latest decisions, or as many as can be reached. Tells if it moved.
     */
    boolean undo(int decisions, Predicate<P> isDecision, Predicate<P> reachable) {
        int from = cursor;
        int left = decisions;
        for (int at = from; at > 0 && left > 0 && reachable.test(line.get(at - 1)); at--) {
            if (isDecision.test(line.get(at))) {
                cursor = at - 1;
                left--;
            }
        }
        // Taking a move back from the end of the game is an ordinary undo, however the player got there.
        looking &= cursor == from || from < line.size() - 1;
        return cursor < from;
    }

    /** How many places ahead it is past the given number of decisions, and up to the next. */
    int placesPast(int decisions, Predicate<P> isDecision) {
        int at = cursor;
        int left = decisions;
        while (at + 1 < line.size() && (left > 0 || !isDecision.test(line.get(at + 1)))) {
            left -= isDecision.test(line.get(++at)) ? 1 : 0;
        }
        return at - cursor;
    }

    /** Goes one place forward on the current line, and returns the position there. */
    P advance() {
        return line.get(++cursor);
    }
}
