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
    /** A trial line of more moves than this is worth a question before it is dropped. */
    private static final int SHORT_TRIAL = 10;

    private final Match<P, ?> match;
    private final SessionUi ui;
    private final Saves saves;
    private final ToIntFunction<P> movesIn;
    private final List<Save> saved = new ArrayList<>();
    private History<P> history;

    /**
     * A signal comes on another thread, in the middle of anything, so it finds finished text here and never the game.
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

    /** A game as it begins, new or loaded, needs no saving. Nor does a pasted one, whose text the player has. */
    void start(History<P> begun) {
        history = begun;
        List<P> positions = List.copyOf(history.game());
        saved.clear();
        saved.add(saveOf(positions));
        saves.noteLoaded(positions);
        guarded = Rescue.NOTHING;
    }

    /** Whether the whole game has been saved, with any moves that were taken back and not replaced. */
    public boolean isSaved() {
        return isSaved(history.game());
    }

    /** Whether a person has made any decision in the game. */
    public boolean hadAPerson() {
        return history.game().stream().anyMatch(match::wasDecided);
    }

    /** From now on, a stop saves the game and any trial line, unless they are saved or the game has just ended. */
    void guardWhatIsUnsaved() {
        boolean justEnded = match.isOver() && !history.isAside();
        guarded = new Rescue(
                isSaved() || justEnded ? Optional.empty() : Optional.of(frozen(lineToLeaveWith())),
                history.trial().filter(trial -> !isSaved(trial)).map(this::frozen));
    }

    /** From now on, a stop saves the position that is shown, unless the game is over or that is its last autosave. */
    public void guardThePosition() {
        List<P> shown = history.shown();
        boolean isTheLast = rescued.game().orElse(saved.get(0)).positions().equals(shown);
        guarded =
                match.isOver() || isTheLast ? Rescue.NOTHING : new Rescue(Optional.of(frozen(shown)), Optional.empty());
    }

    void stopGuarding() {
        guarded = Rescue.NOTHING;
    }

    /** Saves what is guarded, and tells whether it is now safe. */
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

    /** Saves the position that is shown. An empty name is asked for. */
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

    /** On a terminal, first asks whether to save a long trial line. A question that was cut off is not a "no". */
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
     * On a terminal, neither looking back nor an undo cuts the game. A script gets the position that is shown, as it
     * always has.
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

    /** A script that answers a question with a name gets the usual save, whatever the name. */
    private Save whenAsked(List<P> line) {
        Save named = saveOf(line);
        Function<Path, String> usual = frozen(line).text();
        return ui.isInteractive()
                ? named
                : new Save(
                        usual,
                        line,
                        file -> !usual.apply(file).equals(named.text().apply(file)));
    }

    /** The usual save, with its text worked out now. */
    private Save frozen(List<P> line) {
        String text = match.save(line.get(line.size() - 1));
        return new Save(file -> text, line);
    }

    /** Java halts after this, so a save that was begun later would be left half written. */
    private synchronized void rescueAtShutdown() {
        if (!rescue()) {
            Runtime.getRuntime().halt(2);
        }
        shutDown = true;
    }
}
