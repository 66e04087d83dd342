package lineardom.play;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import lineardom.io.ClosedPipe;
import lineardom.io.Echo;
import lineardom.io.UserError;
import lineardom.io.Words;

/**
 * Plays one game with whoever is at the keyboard: it takes the turns, and carries out the commands that every game has.
 *
 * @param <P> a position
 * @param <M> a move
 */
public final class Session<P, M> {
    private static final List<String> WORDS =
            List.of("board", "moves", "hint", "undo", "redo", "pass", "save", "help", "quit");
    private static final List<String> WITHOUT_ARGUMENTS =
            List.of("board", "moves", "hint", "quit", "back", "next", "play");
    private static final String LOST = "the game could not be saved";
    private static final String STEPPING =
            "Enter steps forward, back steps back, and a move or play goes on from here.";

    private final Match<P, M> match;
    private final Optional<Reviewable<P, M>> reviewable;
    private final GameHelp<M> help;
    private final SessionUi ui;
    private final Saves saves;
    private final SavePolicy policy;
    private final AutoSaver<P> saver;
    private History<P> history;
    private Optional<LookBack<P, M>> lookBack;
    private GameHelp.Since since = GameHelp.Since.CHANGE;
    private boolean playersLeft;

    /** This tells whether {@code play} has been typed since the player last looked back, so the computer may move. */
    private boolean playsOn;

    private boolean steppingExplained;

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
    }

    /**
     * Plays the game, and tells whether it reached its end with the players still there. If an exception ends it, the
     * game is saved first.
     */
    public boolean run() {
        start(match.begin());
        ui.assistWith(help::help, this::completions);
        try {
            play();
        } catch (RuntimeException | Error failure) {
            if (!saver.rescue() && failure instanceof ClosedPipe) {
                throw new UserError(LOST);
            }
            throw failure;
        } finally {
            saver.stopGuarding();
        }
        return match.isOver() && !playersLeft;
    }

    /** Adds positions that follow from the current one, as when several moves are pasted, and shows the last. */
    public void playThrough(List<P> positions) {
        positions.forEach(history::add);
        jump(Match.Jump.GOTO);
    }

    /** Replaces this game with another, after offering to save it. If the player leaves instead, nothing changes. */
    public void replaceWith(List<P> positions) {
        if (!saver.mayDropTheTrial() || leavesWhenOfferedASave()) {
            return;
        }
        saves.startAfresh();
        start(new History<>(positions, positions.size() - 1));
        jump(Match.Jump.GOTO);
    }

    private boolean leavesWhenOfferedASave() {
        boolean needsSaving = ui.isInteractive() && !saver.isSaved();
        return needsSaving && !saver.offer() && ui.isLeaving();
    }

    private void start(History<P> begun) {
        history = begun;
        saver.start(history);
        lookBack = reviewable.map(game -> new LookBack<>(match, game, history, ui, saver));
    }

    private void play() {
        do {
            while (!playersLeft && !match.isOver()) {
                takeTurn();
            }
            match.finish();
            if (match.isOver()) {
                promptAfterTheEnd();
            }
        } while (!playersLeft && !match.isOver());
        // The end of a trial line is not the end of the game, which may still need saving.
        boolean unfinished = !match.isOver() || ui.isInteractive() && history.isAside();
        if (unfinished && !policy.beforeLeaving(saver)) {
            throw new UserError(LOST);
        }
    }

    private void takeTurn() {
        Optional<M> automatic = isPaused() ? Optional.empty() : match.automaticMove();
        if (automatic.isPresent()) {
            // The computer would choose the same move again, so asking again would loop for ever.
            match.refusalOf(automatic.get()).ifPresent(why -> {
                throw new IllegalStateException("a computer's move was refused: " + why);
            });
            make(automatic.get());
            return;
        }
        Optional<String> line = help.ask(since, whereabouts());
        playersLeft = line.isEmpty();
        line.ifPresent(this::handleLine);
    }

    /** On a terminal the computer waits while the player looks back. */
    private boolean isPaused() {
        return ui.isInteractive() && history.isLooking() && !playsOn;
    }

    private String whereabouts() {
        String where = ui.isInteractive() ? lookBack.map(LookBack::whereabouts).orElse("") : "";
        boolean explains = isPaused() && !steppingExplained;
        steppingExplained |= explains;
        return explains ? STEPPING + "\n" + where : where;
    }

    private void handleLine(String typed) {
        Optional<M> move = Optional.empty();
        since = GameHelp.Since.ANSWER;
        try {
            if (isPaused() && Words.trim(typed).isEmpty()) {
                look(LookBack::stepForward);
                return;
            }
            String line = help.expandShorthand(typed);
            if (!runCommand(line)) {
                move = match.read(line).filter(this::isConfirmed);
            }
        } catch (UserError mistake) {
            refuse(mistake);
        }
        move.ifPresent(chosen -> match.refusalOf(chosen).ifPresentOrElse(why -> refuse(new UserError(why)), () -> {
            Optional<String> verdict = lookBack.flatMap(looking -> looking.verdictOn(chosen));
            make(chosen);
            verdict.ifPresent(ui::say);
        }));
    }

    /** Carries out any command other than a move, and tells whether the line was one. */
    private boolean runCommand(String line) {
        Request request = Request.of(line);
        String verb = request.verb();
        boolean looksBack = lookBack.isPresent()
                && (ui.isInteractive() ? LookBack.WORDS : List.of("goto", "review")).contains(verb);
        boolean isCommon = looksBack || WORDS.contains(verb);
        if (isCommon && WITHOUT_ARGUMENTS.contains(verb) && !request.rest().isEmpty()) {
            throw new UserError(verb + " takes nothing after it, but found " + Echo.quoted(request.rest()));
        }
        switch (isCommon ? verb : "") {
            case "save" -> save((ui.isInteractive() ? Request.whole(line) : request).rest());
            case "undo" -> undo(countIn(request));
            case "redo" -> redo(countIn(request));
            case "quit" -> playersLeft = true;
            case "help" -> help(line, request.rest());
            case "board" -> ui.say(help.board());
            case "moves" -> advise(help::moves);
            case "hint" -> advise(() -> "Hint: " + help.hint());
            case "goto" -> look(looking -> looking.goTo(request.rest()));
            case "back" -> look(LookBack::stepBack);
            case "next" -> look(LookBack::nextMistake);
            case "review" -> lookBack.orElseThrow().review(request.rest());
            case "play" -> playsOn = true;
            default -> {
                return help.answer(line);
            }
        }
        return true;
    }

    private void help(String line, String topic) {
        if (topic.isEmpty()) {
            ui.help();
        } else if (!help.answer(line)) {
            throw new UserError("help takes nothing after it, but found " + Echo.quoted(topic));
        }
    }

    private boolean isConfirmed(M move) {
        return !ui.isInteractive() || help.doubtAbout(move).map(ui::confirm).orElse(true);
    }

    private void refuse(UserError mistake) {
        since = GameHelp.Since.REFUSAL;
        ui.explain(mistake);
    }

    private void advise(Supplier<String> advice) {
        ui.sayUnlessStopped(match.isOver() ? () -> "The game is over." : advice);
    }

    private void make(M move) {
        history.add(match.after(move));
        show(history.now());
    }

    /** Shows a move. Even if printing fails, the move has been made, and must be saved with the rest. */
    private void show(P next) {
        try {
            match.showMove(next);
        } finally {
            noteChange();
        }
    }

    private void undo(int decisions) {
        if (!history.undo(
                decisions,
                match::wasDecided,
                earlier -> match.undoLimitBefore(earlier).isEmpty())) {
            Optional<String> limit = history.shown().stream()
                    .flatMap(earlier -> match.undoLimitBefore(earlier).stream())
                    .findFirst();
            throw new UserError(
                    "there is nothing to undo" + limit.map(words -> " " + words).orElse(""));
        }
        jump(Match.Jump.UNDO);
    }

    private void redo(int decisions) {
        int places = history.placesPast(decisions, match::wasDecided);
        if (places == 0) {
            throw new UserError("there is nothing to redo");
        }
        for (int place = 0; place < places; place++) {
            show(history.advance());
        }
    }

    private void look(Consumer<LookBack<P, M>> command) {
        command.accept(lookBack.orElseThrow());
        playsOn = false;
        noteChange();
    }

    private void jump(Match.Jump why) {
        match.showJump(history.now(), why);
        noteChange();
    }

    private static int countIn(Request request) {
        return request.rest().isEmpty() ? 1 : Words.number(request.rest(), "the count", 1, Integer.MAX_VALUE);
    }

    private void save(String name) {
        if (name.isEmpty() && !policy.mayAsk()) {
            throw new UserError("a file name is needed, as in: save game.txt");
        }
        saver.save(name);
        policy.afterChange(saver);
    }

    /** On a terminal, keeps prompting after the end of the game, so that the player can still save, undo or review. */
    private void promptAfterTheEnd() {
        while (ui.isInteractive() && match.isOver() && !playersLeft) {
            List<String> words = new ArrayList<>(lookBack.isPresent() ? List.of("review", "goto N") : List.of());
            words.addAll(history.isAside() ? List.of("back") : saver.hadAPerson() ? List.of("undo") : List.of());
            words.addAll(policy.wouldLose(saver) ? List.of("save") : List.of());
            // Enter steps forward while looking back, so one press too many must not leave the game.
            String ending = history.isAside() ? ", or quit: " : ", or press Enter to finish: ";
            String where = history.isAside() ? whereabouts() + "\n" : "";
            Optional<String> line =
                    words.isEmpty() ? Optional.of("") : ui.ask(where + "Type " + Words.either(words) + ending);
            playersLeft = line.isEmpty();
            String answer = Words.trim(line.orElse(""));
            if (playersLeft || answer.matches("(?i)|no?") && !history.isAside()) {
                return;
            }
            try {
                if (!runCommand(answer.matches("(?i)y|yes") ? "save" : answer)) {
                    throw new UserError("the game is over");
                }
            } catch (UserError mistake) {
                refuse(mistake);
            }
        }
    }

    private void noteChange() {
        since = GameHelp.Since.CHANGE;
        policy.afterChange(saver);
    }

    private List<String> completions(String verb) {
        List<String> common = lookBack.isPresent()
                ? Stream.concat(WORDS.stream(), LookBack.WORDS.stream()).toList()
                : WORDS;
        return Stream.concat(verb.isEmpty() ? common.stream() : Stream.empty(), help.completions(verb).stream())
                .toList();
    }
}
