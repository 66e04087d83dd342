package lineardom.play;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import lineardom.io.ClosedPipe;
import lineardom.io.UserError;
import lineardom.io.Words;

/**
 * The turn loop of a game at the keyboard, shared by all three games. On each turn it makes the computer's move, or
 * asks a person. A typed command goes to {@link SessionCommands}, and anything else is read as a move.
 * The loop ends when the game is over or the players leave, and an unfinished game then gets a chance to be saved.
 *
 * <p>A player may <i>look back</i> at an earlier position. A move made from there starts a <i>trial line</i>, which is
 * a variation that leaves the game itself unchanged.
 *
 * @param <P> a position
 * @param <M> a move
 */
public final class Session<P, M> {
    private static final String SAVE_FAILED = "the game could not be saved";
    private static final String HOW_TO_STEP =
            "Enter steps forward, back steps back, and a move or play goes on from here.";

    private final Match<P, M> match;
    private final Optional<Reviewable<P, M>> reviewable;
    private final GameHelp<M> help;
    private final SessionUi ui;
    private final Saves saves;
    private final SavePolicy policy;
    private final AutoSaver<P> saver;
    private final GameInProgress<P, M> game;
    private final SessionCommands<P, M> commands;
    private GameHelp.Since lastEvent = GameHelp.Since.CHANGE;
    private boolean inputEnded;
    private boolean steppingExplained;

    /** {@code reviewable} is empty for a game that has no {@code goto} or {@code review}. */
    public Session(
            Match<P, M> match,
            Optional<Reviewable<P, M>> reviewable,
            GameHelp<M> help,
            SessionUi ui,
            Saves saves,
            SavePolicy policy) {
        this.match = match;
        this.reviewable = reviewable;
        this.help = help;
        this.ui = ui;
        this.saves = saves;
        this.policy = policy;
        this.saver = new AutoSaver<>(
                match, ui, saves, position -> reviewable.orElseThrow().movesIn(position));
        this.game = new GameInProgress<>(match, policy, saver, () -> lastEvent = GameHelp.Since.CHANGE);
        this.commands = new SessionCommands<>(game, match, help, ui);
    }

    /**
     * Plays the game, and tells whether it reached its end with the players still there. If an exception ends it, the
     * game is saved first.
     */
    public boolean run() {
        start(match.begin());
        ui.assistWith(help::help, commands::completions);
        try {
            play();
        } catch (RuntimeException | Error failure) {
            // A closed pipe normally ends the program quietly, which would hide the loss of the game.
            if (!saver.rescue() && failure instanceof ClosedPipe) {
                throw new UserError(SAVE_FAILED);
            }
            throw failure;
        } finally {
            saver.stopGuarding();
        }
        return match.isOver() && !playersLeft();
    }

    /** Adds positions that follow from the current one, as when several moves are pasted, and shows the last. */
    public void playThrough(List<P> positions) {
        game.skipThrough(positions);
    }

    /** Replaces this game with another, after offering to save it. If the player leaves instead, nothing changes. */
    public void replaceWith(List<P> positions) {
        if (!saver.mayDropTheTrial() || leavesWhenOfferedASave()) {
            return;
        }
        saves.startAfresh();
        start(new History<>(positions, positions.size() - 1));
        game.showJump(Match.Jump.GOTO);
    }

    private boolean leavesWhenOfferedASave() {
        boolean needsSaving = ui.isInteractive() && !saver.isSaved();
        return needsSaving && !saver.offer() && ui.isLeaving();
    }

    private void start(History<P> history) {
        game.start(history, reviewable.map(judge -> new LookBack<>(match, judge, history, ui, saver)));
    }

    private boolean playersLeft() {
        return inputEnded || commands.hasQuit();
    }

    private void play() {
        // The outer loop repeats when an undo or a goto at the final prompt leads back into the game.
        do {
            while (!playersLeft() && !match.isOver()) {
                takeTurn();
            }
            match.finish();
            if (match.isOver()) {
                promptAfterTheEnd();
            }
        } while (!playersLeft() && !match.isOver());
        // The end of a trial line is not the end of the game, which may still need saving.
        boolean unfinished =
                !match.isOver() || ui.isInteractive() && game.history().isLookingOrInTrial();
        if (unfinished && !policy.beforeLeaving(saver)) {
            throw new UserError(SAVE_FAILED);
        }
    }

    private void takeTurn() {
        Optional<M> automatic = commands.isPaused() ? Optional.empty() : match.automaticMove();
        if (automatic.isPresent()) {
            // The computer would choose the same move again, so asking again would loop for ever.
            match.refusalOf(automatic.get()).ifPresent(why -> {
                throw new IllegalStateException("a computer's move was refused: " + why);
            });
            game.make(automatic.get());
            return;
        }
        Optional<String> line = help.ask(lastEvent, whereabouts());
        inputEnded = line.isEmpty();
        line.flatMap(this::runCommandOrReadMove).ifPresent(this::makeIfAllowed);
    }

    /** Returns the text that tells a player who is looking back where they are, and the first time how to step. */
    private String whereabouts() {
        String where =
                ui.isInteractive() ? game.lookBack().map(LookBack::whereabouts).orElse("") : "";
        boolean explainsStepping = commands.isPaused() && !steppingExplained;
        steppingExplained |= explainsStepping;
        return explainsStepping ? HOW_TO_STEP + "\n" + where : where;
    }

    /** Returns the move that was typed. It returns nothing if the line was a command, or could not be read. */
    private Optional<M> runCommandOrReadMove(String typed) {
        lastEvent = GameHelp.Since.ANSWER;
        try {
            if (commands.isPaused() && Words.trim(typed).isEmpty()) {
                commands.stepForward();
                return Optional.empty();
            }
            String line = help.expandShorthand(typed);
            return commands.run(line) ? Optional.empty() : match.read(line).filter(this::isConfirmed);
        } catch (UserError mistake) {
            refuse(mistake);
            return Optional.empty();
        }
    }

    private boolean isConfirmed(M move) {
        return !ui.isInteractive() || help.doubtAbout(move).map(ui::confirm).orElse(true);
    }

    /** Makes a person's move, or says why not. In a reviewed position, it also compares the move with the best one. */
    private void makeIfAllowed(M move) {
        Optional<String> refusal = match.refusalOf(move);
        if (refusal.isPresent()) {
            refuse(new UserError(refusal.get()));
            return;
        }
        Optional<String> comparison = game.lookBack().flatMap(lookBack -> lookBack.compareWithBest(move));
        game.make(move);
        comparison.ifPresent(ui::say);
    }

    private void refuse(UserError mistake) {
        lastEvent = GameHelp.Since.REFUSAL;
        ui.explain(mistake);
    }

    /** On a terminal, keeps prompting after the end of the game, so that the player can still save, undo or review. */
    private void promptAfterTheEnd() {
        while (ui.isInteractive() && match.isOver() && !playersLeft()) {
            // Enter steps forward while looking back, so there one press too many must not leave the game.
            boolean enterFinishes = !game.history().isLookingOrInTrial();
            List<String> offered = commandsAfterTheEnd();
            String where = enterFinishes ? "" : whereabouts() + "\n";
            String ending = enterFinishes ? ", or press Enter to finish: " : ", or quit: ";
            Optional<String> line =
                    offered.isEmpty() ? Optional.of("") : ui.ask(where + "Type " + Words.either(offered) + ending);
            inputEnded = line.isEmpty();
            // A player may answer as if asked "Save the game?", so yes saves, and no is the same as Enter.
            String answer = Words.trim(line.orElse(""));
            boolean isEnterOrNo = answer.isEmpty() || answer.matches("(?i)n|no");
            if (inputEnded || isEnterOrNo && enterFinishes) {
                return;
            }
            try {
                if (!commands.run(answer.matches("(?i)y|yes") ? "save" : answer)) {
                    throw new UserError("the game is over");
                }
            } catch (UserError mistake) {
                refuse(mistake);
            }
        }
    }

    private List<String> commandsAfterTheEnd() {
        List<String> offered = new ArrayList<>(reviewable.isPresent() ? List.of("review", "goto N") : List.of());
        if (game.history().isLookingOrInTrial()) {
            offered.add("back");
        } else if (saver.hadAPerson()) {
            offered.add("undo");
        }
        if (policy.wouldLose(saver)) {
            offered.add("save");
        }
        return offered;
    }
}
