package lineardom.play;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * Holds the positions of one game and a cursor on the one that is shown, for {@code undo}, {@code redo} and
 * {@code goto}. A <i>line</i> is a sequence of positions from the start of the game.
 *
 * <p>The cursor can go back in two ways. After an undo, the next move replaces the rest of the line. After <i>looking
 * back</i> with {@code goto}, the next move starts a <i>trial line</i>, which is a variation that leaves the game
 * unchanged. A <i>decision</i> is a move that a person chose, as opposed to a computer's move or a forced one.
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
    private int branchIndex;

    /** This tells whether the cursor was moved only to look, so that a move from there starts a trial line. */
    private boolean looking;

    /** Each position must follow from the one before it. A cursor before the last position counts as looking back. */
    public History(List<P> positions, int cursor) {
        this.game = new ArrayList<>(positions);
        this.line = game;
        this.cursor = cursor;
        this.looking = cursor < positions.size() - 1;
    }

    P current() {
        return line.get(cursor);
    }

    List<P> game() {
        return Collections.unmodifiableList(game);
    }

    /** Returns the positions from the start up to the cursor. */
    List<P> upToCursor() {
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
    P branchPoint() {
        return game.get(branchIndex);
    }

    boolean isLooking() {
        return looking;
    }

    boolean isLookingOrInTrial() {
        return looking || line != game;
    }

    /** Adds the position after a move from the cursor. It drops the rest of the line, or starts a trial line. */
    void add(P next) {
        boolean beforeTheEnd = cursor < game.size() - 1;
        // Making the game's last move again, such as a forced pass, only returns to its end.
        boolean repeatsTheLastMove = cursor == game.size() - 2 && next.equals(game.get(cursor + 1));
        boolean lookingAtTheGame = line == game && looking;
        if (lookingAtTheGame && beforeTheEnd && !repeatsTheLastMove) {
            line = new ArrayList<>(game);
            branchIndex = cursor;
        }
        branchIndex = Math.min(branchIndex, cursor);
        looking = false;
        line.subList(++cursor, line.size()).clear();
        line.add(next);
    }

    /** Leaves any trial line, and looks at a position of the game. */
    void lookAt(int index) {
        line = game;
        cursor = index;
        looking = true;
    }

    /** Moves the cursor along the current line by the given number of positions, only to look. */
    void step(int positions) {
        cursor += positions;
        looking = true;
    }

    /**
     * Takes back the given number of decisions by a person, or as many as the rules allow, together with the automatic
     * moves after them. Tells whether the cursor moved.
     */
    boolean undo(int decisions, Predicate<P> isDecision, Predicate<P> mayReturnTo) {
        int from = cursor;
        int left = decisions;
        for (int at = from; at > 0 && left > 0 && mayReturnTo.test(line.get(at - 1)); at--) {
            if (isDecision.test(line.get(at))) {
                cursor = at - 1;
                left--;
            }
        }
        // Taking a move back from the end of the game is an ordinary undo, however the player got there.
        boolean moved = cursor < from;
        if (moved && from == line.size() - 1) {
            looking = false;
        }
        return moved;
    }

    /**
     * Returns how many positions a redo advances: the given number of decisions, and the automatic moves after them.
     */
    int positionsToRedo(int decisions, Predicate<P> isDecision) {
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
