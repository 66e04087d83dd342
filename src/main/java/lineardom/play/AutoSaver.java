package lineardom.play;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.ToIntFunction;

/**
 * Knows which of a game's positions are saved, saves them on request, and rescues them when the program is stopped.
 *
 * @param <P> a position
 */
public final class AutoSaver<P> {
    /** The player is asked before a trial line of more moves than this is dropped unsaved. */
    private static final int SHORT_TRIAL = 10;

    private final Match<P, ?> match;
    private final SessionUi ui;
    private final Saves saves;
    private final ToIntFunction<P> movesIn;
    private final List<Save> saved = new ArrayList<>();
    private History<P> history;

    /**
     * This is what a signal would save. The shutdown hook runs on another thread at any moment, so it reads finished
     * text from here and never touches the game.
     */
    private volatile Rescue guarded = Rescue.NOTHING;

    private volatile Rescue rescued = Rescue.NOTHING;
    private boolean shutDown;

    /** The game and the trial line that would be saved if the program were stopped now. */
    private record Rescue(Optional<Save> game, Optional<Save> trial) {
        static final Rescue NOTHING = new Rescue(Optional.empty(), Optional.empty());
    }

    AutoSaver(Match<P, ?> match, SessionUi ui, Saves saves, ToIntFunction<P> movesIn) {
        this.match = match;
        this.ui = ui;
        this.saves = saves;
        this.movesIn = movesIn;
        Runtime.getRuntime().addShutdownHook(new Thread(this::rescueAtShutdown));
    }

    /** Starts on a game. It counts as saved, since it is new, or was loaded or pasted from text that the player has. */
    void start(History<P> begun) {
        history = begun;
        List<P> positions = List.copyOf(history.game());
        saved.clear();
        saved.add(saveOf(positions));
        saves.noteLoaded(positions);
        guarded = Rescue.NOTHING;
    }

    /** Tells whether the whole game has been saved, including any moves that were undone and not replaced. */
    public boolean isSaved() {
        return isSaved(history.game());
    }

    /** Tells whether a person has made any decision in the game. */
    public boolean hadAPerson() {
        return history.game().stream().anyMatch(match::wasDecided);
    }

    /** Prepares the game and any trial line for {@link #rescue}, unless they are saved or the game has just ended. */
    void guardWhatIsUnsaved() {
        boolean justEnded = match.isOver() && !history.isAside();
        guarded = new Rescue(
                isSaved() || justEnded ? Optional.empty() : Optional.of(snapshotOf(lineToLeaveWith())),
                history.trial().filter(trial -> !isSaved(trial)).map(this::snapshotOf));
    }

    /** Prepares the position shown for {@link #rescue}, unless the game is over or that was the last one saved so. */
    public void guardThePosition() {
        List<P> shown = history.shown();
        boolean isTheLast = rescued.game().orElse(saved.get(0)).positions().equals(shown);
        guarded = match.isOver() || isTheLast
                ? Rescue.NOTHING
                : new Rescue(Optional.of(snapshotOf(shown)), Optional.empty());
    }

    void stopGuarding() {
        guarded = Rescue.NOTHING;
    }

    /** Saves what one of the {@code guard} methods last prepared, and tells whether nothing is left unsaved. */
    public synchronized boolean rescue() {
        Rescue now = guarded;
        if (shutDown || now == Rescue.NOTHING || now == rescued) {
            return true;
        }
        boolean safe = now.game().map(saves::autosave).orElse(true)
                & now.trial().map(saves::saveUnderAFreeName).orElse(true);
        rescued = safe ? now : rescued;
        return safe;
    }

    /** Saves the position that is shown. If the name is empty, the player is asked for one. */
    void save(String name) {
        Save save = name.isEmpty() ? whenAsked(history.shown()) : saveOf(history.shown());
        if (saves.saveAs(name, save)) {
            saved.add(save);
        }
    }

    /** Asks whether to save the game, and tells whether it was saved. */
    public boolean offer() {
        boolean showsAnother = ui.isInteractive() && !history.shown().equals(history.game());
        return offer(showsAnother ? "Save the whole game first?" : "Save the game first?", lineToLeaveWith());
    }

    /**
     * On a terminal, offers to save a long trial line that is about to be dropped. Returns false if the player is
     * leaving, since a question that got no answer must not count as a "no".
     */
    boolean mayDropTheTrial() {
        history.trial().filter(trial -> ui.isInteractive() && !isSaved(trial)).ifPresent(trial -> {
            int moves = movesIn.applyAsInt(trial.get(trial.size() - 1)) - movesIn.applyAsInt(history.fork());
            if (moves > SHORT_TRIAL) {
                offer("Save this trial line of " + moves + " moves first?", trial);
            }
        });
        return !ui.isLeaving();
    }

    private boolean offer(String question, List<P> line) {
        Save save = whenAsked(line);
        return !ui.isLeaving() && saves.offerSave(question, save) && saved.add(save);
    }

    /**
     * Returns the positions to save on leaving. On a terminal that is the whole game, even after looking back or an
     * undo. A script gets the game up to the position shown.
     */
    private List<P> lineToLeaveWith() {
        return ui.isInteractive() ? List.copyOf(history.game()) : history.shown();
    }

    private boolean isSaved(List<P> line) {
        return saved.stream().anyMatch(save -> save.includes(line));
    }

    private Save saveOf(List<P> line) {
        return new Save(file -> match.saveAs(line.get(line.size() - 1), file), line);
    }

    /**
     * Returns the save for a file whose name is asked for. A person's file name may choose the format, but a script
     * always gets the game's usual format.
     */
    private Save whenAsked(List<P> line) {
        Save named = saveOf(line);
        Function<Path, String> usual = snapshotOf(line).text();
        return ui.isInteractive()
                ? named
                : new Save(
                        usual,
                        line,
                        file -> !usual.apply(file).equals(named.text().apply(file)));
    }

    /** Returns a save in the usual format whose text is computed now, so that another thread can write it safely. */
    private Save snapshotOf(List<P> line) {
        String text = match.save(line.get(line.size() - 1));
        return new Save(file -> text, line);
    }

    /** Java halts after this hook, so later saves are refused: they would be left half written. */
    private synchronized void rescueAtShutdown() {
        if (!rescue()) {
            Runtime.getRuntime().halt(2);
        }
        shutDown = true;
    }
}
