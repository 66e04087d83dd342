package lineardom.play;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * The positions of one game, and a cursor on the one that is shown. Looking back only moves the cursor. A move made
 * while looking back starts a <i>trial line</i>: a variation that leaves the game itself unchanged.
 *
 * @param <P> an immutable position
 */
public final class History<P> {
    /** This is the game as it was played or loaded. Only a move made after an undo replaces any of it. */
    private final List<P> game;

    /** This is the line that the cursor is on. It is the same list as {@code game}, except during a trial. */
    private List<P> line;

    private int cursor;

    /** This is the index of the last position that the trial line shares with the game. */
    private int fork;

    /** This tells whether the cursor was moved only to look, so that a move from there starts a trial line. */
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

    /** Returns the positions from the start up to the cursor. */
    List<P> shown() {
        return List.copyOf(line.subList(0, cursor + 1));
    }

    /** Returns the positions of the current line after the cursor. */
    List<P> ahead() {
        return List.copyOf(line.subList(cursor + 1, line.size()));
    }

    /** Returns the whole trial line from the start of the game, if there is one. */
    Optional<List<P>> trial() {
        return line == game ? Optional.empty() : Optional.of(List.copyOf(line));
    }

    /** Returns the position at which the trial line left the game. */
    P fork() {
        return game.get(fork);
    }

    boolean isLooking() {
        return looking;
    }

    /** Tells whether the player is looking back or is in a trial line. */
    boolean isAside() {
        return looking || line != game;
    }

    void add(P next) {
        boolean beforeTheEnd = cursor < game.size() - 1;
        // Making the game's last move again, such as a forced pass, only returns to its end.
        boolean repeatsTheLastMove = cursor == game.size() - 2 && next.equals(game.get(cursor + 1));
        boolean lookingAtTheGame = line == game && looking;
        if (lookingAtTheGame && beforeTheEnd && !repeatsTheLastMove) {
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

    /** Moves the cursor along the current line by the given number of positions, only to look. */
    void step(int places) {
        cursor += places;
        looking = true;
    }

    /**
     * Takes back the given number of decisions by a person, or as many as the rules allow, together with the automatic
     * moves after them. Tells whether the cursor moved.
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

    /**
     * Returns how many positions a redo advances: past the given number of decisions, and up to just before the next.
     */
    int placesPast(int decisions, Predicate<P> isDecision) {
        int at = cursor;
        int left = decisions;
        while (at + 1 < line.size() && (left > 0 || !isDecision.test(line.get(at + 1)))) {
            left -= isDecision.test(line.get(++at)) ? 1 : 0;
        }
        return at - cursor;
    }

    /** Moves the cursor one position forward on the current line, and returns the position there. */
    P advance() {
        return line.get(++cursor);
    }
}
