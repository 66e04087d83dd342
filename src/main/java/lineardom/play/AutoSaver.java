package lineardom.play;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;

/**
 * Keeps a game from being lost. It remembers which positions have been saved, offers to save the others, and
 * <i>rescues</i> them, which means saving without asking when Ctrl-C, a signal or an error stops the program.
 *
 * <p>A rescue runs on another thread, so it takes two steps. After each move a {@code guard} method prepares the text
 * of the save, and {@link #rescue} later writes whatever was last prepared. A <i>line</i> is a list of positions from
 * the start of the game, and a <i>trial line</i> is a variation that the player tries while looking back.
 *
 * @param <P> a position
 */
public final class AutoSaver<P> {
    private static final int MOST_TRIAL_MOVES_DROPPED_UNASKED = 10;
    private static final int EXIT_CODE_IF_LOST = 2;

    private final Match<P, ?> match;
    private final SessionUi ui;
    private final Saves saves;
    private final ToIntFunction<P> movesIn;
    private final List<Save> saved = new ArrayList<>();
    private History<P> history;

    /** This is what a rescue would write. It is finished text, so that the shutdown hook never touches the game. */
    private volatile Rescue guarded = Rescue.NOTHING;

    private volatile Rescue lastRescued = Rescue.NOTHING;
    private boolean shutDown;

    /** The saves of the game and of its trial line. Each is empty if it need not be written. */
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
        boolean justEnded = match.isOver() && !history.isLookingOrInTrial();
        guarded = new Rescue(
                isSaved() || justEnded ? Optional.empty() : Optional.of(snapshotOf(lineToSaveOnLeaving())),
                history.trial().filter(trial -> !isSaved(trial)).map(this::snapshotOf));
    }

    /** Prepares the position shown for {@link #rescue}, unless the game is over or that would save nothing new. */
    public void guardThePosition() {
        List<P> shown = history.upToCursor();
        Save atTheStart = saved.get(0);
        boolean isUnchanged = lastRescued.game().orElse(atTheStart).positions().equals(shown);
        guarded = match.isOver() || isUnchanged
                ? Rescue.NOTHING
                : new Rescue(Optional.of(snapshotOf(shown)), Optional.empty());
    }

    void stopGuarding() {
        guarded = Rescue.NOTHING;
    }

    /** Saves what one of the {@code guard} methods last prepared, and tells whether nothing is left unsaved. */
    public synchronized boolean rescue() {
        Rescue now = guarded;
        if (shutDown || now == Rescue.NOTHING || now == lastRescued) {
            return true;
        }
        boolean gameSaved = now.game().map(saves::autosave).orElse(true);
        boolean trialSaved = now.trial().map(saves::saveUnderAFreeName).orElse(true);
        boolean succeeded = gameSaved && trialSaved;
        lastRescued = succeeded ? now : lastRescued;
        return succeeded;
    }

    /** Saves the position that is shown. If the name is empty, the player is asked for one. */
    void save(String name) {
        Save save = name.isEmpty() ? saveForPromptedName(history.upToCursor()) : saveOf(history.upToCursor());
        if (saves.saveAs(name, save)) {
            saved.add(save);
        }
    }

    /** Asks whether to save the game, and tells whether it was saved. */
    public boolean offer() {
        boolean savesMoreThanIsShown =
                ui.isInteractive() && !history.upToCursor().equals(history.game());
        String question = savesMoreThanIsShown ? "Save the whole game first?" : "Save the game first?";
        return offer(question, lineToSaveOnLeaving());
    }

    /**
     * On a terminal, offers to save a long trial line that is about to be dropped. Returns false if the player is
     * leaving, since a question that got no answer must not count as a "no".
     */
    boolean mayDropTheTrial() {
        history.trial().filter(trial -> ui.isInteractive() && !isSaved(trial)).ifPresent(trial -> {
            int moves = movesIn.applyAsInt(trial.get(trial.size() - 1)) - movesIn.applyAsInt(history.branchPoint());
            if (moves > MOST_TRIAL_MOVES_DROPPED_UNASKED) {
                offer("Save this trial line of " + moves + " moves first?", trial);
            }
        });
        return !ui.isLeaving();
    }

    private boolean offer(String question, List<P> line) {
        Save save = saveForPromptedName(line);
        return !ui.isLeaving() && saves.offerSave(question, save) && saved.add(save);
    }

    /**
     * Returns the positions to save on leaving. On a terminal that is the whole game, even after looking back or an
     * undo. A script gets the game up to the position shown.
     */
    private List<P> lineToSaveOnLeaving() {
        return ui.isInteractive() ? List.copyOf(history.game()) : history.upToCursor();
    }

    private boolean isSaved(List<P> line) {
        return saved.stream().anyMatch(save -> save.includes(line));
    }

    private Save saveOf(List<P> line) {
        return new Save(file -> match.saveAs(line.get(line.size() - 1), file), line);
    }

    /**
     * Returns the save for a file whose name will be asked for. On a terminal the name may choose the format, as
     * {@code .pgn} does. A script always gets the game's usual format, even if the name calls for another.
     */
    private Save saveForPromptedName(List<P> line) {
        Save named = saveOf(line);
        Function<Path, String> usual = snapshotOf(line).text();
        Predicate<Path> changesFormat =
                file -> !usual.apply(file).equals(named.text().apply(file));
        return ui.isInteractive() ? named : new Save(usual, line, changesFormat);
    }

    /** Returns a save in the usual format whose text is computed now, so that another thread can write it safely. */
    private Save snapshotOf(List<P> line) {
        String text = match.save(line.get(line.size() - 1));
        return new Save(file -> text, line);
    }

    /** Java halts after this shutdown hook, so later rescues are skipped: their files would be left half written. */
    private synchronized void rescueAtShutdown() {
        if (!rescue()) {
            Runtime.getRuntime().halt(EXIT_CODE_IF_LOST);
        }
        shutDown = true;
    }
}
