package lineardom.play;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import lineardom.io.UserError;

/**
 * Changes the position of a {@link Session}'s game, by a move, an undo, a redo or a look at an earlier position. Every
 * change takes the same three steps: it updates the {@link History}, has the {@link Match} print the position, and
 * tells the {@link SavePolicy}, so that no move goes unsaved.
 *
 * @param <P> a position
 * @param <M> a move
 */
final class GameInProgress<P, M> {
    private final Match<P, M> match;
    private final SavePolicy policy;
    private final AutoSaver<P> saver;

    /** This tells the session that the position has changed, before the save policy is told. */
    private final Runnable onChange;

    private History<P> history;
    private Optional<LookBack<P, M>> lookBack;

    GameInProgress(Match<P, M> match, SavePolicy policy, AutoSaver<P> saver, Runnable onChange) {
        this.match = match;
        this.policy = policy;
        this.saver = saver;
        this.onChange = onChange;
    }

    /** Starts on a game, in place of any earlier one. {@code lookBack} is empty if the game cannot be reviewed. */
    void start(History<P> history, Optional<LookBack<P, M>> lookBack) {
        this.history = history;
        this.lookBack = lookBack;
        saver.start(history);
    }

    History<P> history() {
        return history;
    }

    Optional<LookBack<P, M>> lookBack() {
        return lookBack;
    }

    void make(M move) {
        history.add(match.after(move));
        showMove(history.current());
    }

    /** Adds positions that follow from the current one, and shows only the position that this reaches. */
    void skipThrough(List<P> positions) {
        positions.forEach(history::add);
        showJump(Match.Jump.GOTO);
    }

    /** Takes back the given number of decisions by a person, or as many as the rules allow. */
    void undo(int decisions) {
        boolean undone = history.undo(
                decisions,
                match::wasDecided,
                earlier -> match.undoLimitBefore(earlier).isEmpty());
        if (!undone) {
            Optional<String> limit = history.upToCursor().stream()
                    .flatMap(earlier -> match.undoLimitBefore(earlier).stream())
                    .findFirst();
            throw new UserError(
                    "there is nothing to undo" + limit.map(words -> " " + words).orElse(""));
        }
        showJump(Match.Jump.UNDO);
    }

    void redo(int decisions) {
        int positions = history.positionsToRedo(decisions, match::wasDecided);
        if (positions == 0) {
            throw new UserError("there is nothing to redo");
        }
        for (int i = 0; i < positions; i++) {
            showMove(history.advance());
        }
    }

    /** Runs a command such as {@code goto}, which moves the cursor and prints the position by itself. */
    void look(Consumer<LookBack<P, M>> command) {
        command.accept(lookBack.orElseThrow());
        noteChange();
    }

    /** Saves the position that is shown. If the name is empty, the player is asked for one where that is allowed. */
    void save(String name) {
        if (name.isEmpty() && !policy.mayAsk()) {
            throw new UserError("a file name is needed, as in: save game.txt");
        }
        saver.save(name);
        policy.afterChange(saver);
    }

    void showJump(Match.Jump why) {
        match.showJump(history.current(), why);
        noteChange();
    }

    /** Prints a move. Even if printing fails, the move has been made, and must be saved with the rest. */
    private void showMove(P next) {
        try {
            match.showMove(next);
        } finally {
            noteChange();
        }
    }

    private void noteChange() {
        onChange.run();
        policy.afterChange(saver);
    }
}
