package lineardom.play;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import lineardom.io.ClosedPipe;
import lineardom.io.UserError;
import lineardom.io.Words;

/**
 * Plays one game with whoever is at the keyboard. Turns, seats, undo, redo, hints, saving and leaving are here, and so
 * are the same in every game.
 *
 * @param <P> a position
 * @param <M> a move
 */
public final class Session<P, M> {
    private static final List<String> WORDS =
            List.of("board", "moves", "hint", "undo", "redo", "pass", "save", "help", "quit");

    private static final String LOST = "the game could not be saved";

    private final Match<P, M> match;
    private final Guide<M> guide;
    private final Front front;
    private final Saves saves;
    private History<P> history;

    /** Apart from the history, so that other moves may be tried and {@code goto} still finds the game. */
    private List<P> loaded;

    private Keeper keeper;
    private Guide.Since since = Guide.Since.CHANGE;
    private boolean left;

    public Session(Match<P, M> match, Guide<M> guide, Front front, Saves saves) {
        this.match = match;
        this.guide = guide;
        this.front = front;
        this.saves = saves;
    }

    /** Says whether the game was played to its end and the players are still there. Whatever else ends it saves it. */
    public boolean run() {
        history = match.begin();
        front.assistWith(guide::help, this::completions);
        loaded = history.all();
        keeper = new Keeper(saves, isGuarded() ? match.save() : "");
        try {
            play();
        } catch (RuntimeException | Error failure) {
            if (!keeper.rescue() && failure instanceof ClosedPipe) {
                throw new UserError(LOST);
            }
            throw failure;
        } finally {
            keeper.note(Optional.empty());
        }
        return match.isOver() && !left;
    }

    private void play() {
        do {
            while (!left && !match.isOver()) {
                takeTurn();
            }
            match.finish();
            if (!match.isOver()) {
                if (!leave()) {
                    throw new UserError(LOST);
                }
                return;
            }
            lingerAfterTheEnd();
        } while (!match.isOver());
    }

    private void takeTurn() {
        Optional<M> unasked =
                match.standingOrder().or(() -> match.computerToMove().map(match::choiceOf));
        if (unasked.isPresent()) {
            // Asking again would hang the game.
            make(unasked.get()).ifPresent(why -> {
                throw new IllegalStateException("a computer's move was refused: " + why);
            });
            return;
        }
        Optional<String> line = guide.habit() == Guide.Habit.QUIET_IN_A_PIPE
                ? front.askIfIdle(() -> guide.prompt(since))
                : front.ask(guide.prompt(since));
        left = line.isEmpty();
        line.ifPresent(this::obey);
    }

    private void obey(String typed) {
        Optional<M> move = Optional.empty();
        since = Guide.Since.ANSWER;
        try {
            String line = guide.spelledOut(typed);
            move = answer(line) ? move : match.read(line).filter(this::isMeant);
        } catch (UserError mistake) {
            refuse(mistake);
        }
        move.flatMap(this::make).ifPresent(why -> refuse(new UserError(why)));
    }

    /** Carries out a word that is no move, and says whether the line was one. */
    private boolean answer(String line) {
        Request request = Request.of(line);
        if ("goto".equals(request.verb()) && hasGoto()) {
            goTo(request.rest());
            return true;
        }
        // Anything after quit makes it likelier a slip.
        switch ("quit".equals(request.verb()) && !request.rest().isEmpty() ? "" : request.verb()) {
            case "save" -> save((front.isInteractive() ? Request.whole(line) : request).rest());
            case "undo" -> undo(countIn(request));
            case "redo" -> redo(countIn(request));
            case "quit" -> left = true;
            case "help" -> {
                if (request.rest().isEmpty() || !guide.answer("help", request.rest())) {
                    front.help();
                }
            }
            case "board" -> front.say(guide.board());
            case "moves" -> advise(guide::moves);
            case "hint" -> advise(() -> "Hint: " + guide.hint());
            default -> {
                Optional<Match.Pasted<P>> pasted = match.pasted(line);
                pasted.ifPresent(this::open);
                return pasted.isPresent() || guide.answer(request.verb(), request.rest());
            }
        }
        return true;
    }

    private boolean isMeant(M move) {
        return !front.isInteractive()
                || guide.doubtAbout(move).map(front::confirm).orElse(true);
    }

    private void refuse(UserError mistake) {
        since = Guide.Since.REFUSAL;
        front.explain(mistake);
    }

    private void advise(Supplier<String> advice) {
        front.sayUnlessStopped(match.isOver() ? () -> "The game is over." : advice);
    }

    private Optional<String> make(M move) {
        Optional<String> refusal = match.refusalOf(move);
        if (refusal.isEmpty()) {
            history.add(match.after(move));
            show(history.now());
        }
        return refusal;
    }

    /** A move whose printing fails has been made all the same, and is saved with the rest. */
    private void show(P next) {
        int round = match.round();
        try {
            match.showMove(next);
        } finally {
            noteChange();
        }
        if (match.round() != round) {
            keeper.rescue();
        }
    }

    private void undo(int decisions) {
        if (!history.back(decisions, match::wasDecided, match::mayReturnTo)) {
            throw new UserError("there is nothing to undo" + guide.undoLimit());
        }
        match.showJump(history.now(), true);
        noteChange();
    }

    private void redo(int decisions) {
        List<P> redone = history.forward(decisions, match::wasDecided);
        if (redone.isEmpty()) {
            throw new UserError("there is nothing to redo");
        }
        redone.forEach(this::show);
    }

    private void goTo(String typed) {
        List<P> game = loaded.size() > 1 ? loaded : history.all();
        int most = match.movesIn(game.get(game.size() - 1)).orElseThrow();
        if (typed.isEmpty()) {
            throw new UserError("expected goto N, with N from 0 to " + most);
        }
        int moves = Words.number(typed, "the number after goto", 0, most);
        history = new History<>(
                game,
                IntStream.range(0, game.size())
                        .filter(at -> match.movesIn(game.get(at)).orElseThrow() == moves)
                        .findFirst()
                        .orElseThrow());
        match.showJump(history.now(), false);
        noteChange();
    }

    /** Another game takes the place of this one, which may be saved first. */
    private void open(Match.Pasted<P> pasted) {
        if (pasted.goesOn()) {
            pasted.positions().forEach(history::add);
        } else {
            if (front.isInteractive() && !isSaved(match.save()) && !savedWhenOffered() && front.isLeaving()) {
                return;
            }
            saves.startAfresh();
            loaded = pasted.positions();
            history = new History<>(loaded, loaded.size() - 1);
        }
        match.showJump(history.now(), false);
        noteChange();
    }

    private boolean hasGoto() {
        return match.movesIn(history.now()).isPresent();
    }

    private static int countIn(Request request) {
        return request.rest().isEmpty() ? 1 : Words.number(request.rest(), "the count", 1, Integer.MAX_VALUE);
    }

    private void save(String name) {
        if (name.isEmpty() && !asks()) {
            throw new UserError("a file name is needed, as in: save game.txt");
        }
        if (saves.saveAs(name, name.isEmpty() ? this::saveWhenAsked : match::saveAs) && isGuarded()) {
            keeper.noteSavedByHand(match.save());
            noteUnfinished();
        }
    }

    /** On a terminal the result stays on the screen until the person has saved, gone back, or had enough. */
    private void lingerAfterTheEnd() {
        boolean hadPerson = history.all().stream().anyMatch(match::wasDecided);
        while (front.isInteractive() && match.isOver() && !left) {
            List<String> words = new ArrayList<>(guide.wordsAfterTheEnd());
            words.addAll(hadPerson ? List.of("undo") : List.of());
            words.addAll(isSaved(match.save()) || savesItself() && !hadPerson ? List.of() : List.of("save"));
            Optional<String> line = words.isEmpty()
                    ? Optional.of("")
                    : front.ask("Type " + Words.either(words) + ", or press Enter to finish: ");
            left = line.isEmpty();
            String answer = Words.trim(line.orElse(""));
            if (answer.matches("(?i)|no?")) {
                return;
            }
            try {
                if (!answer(answer.matches("(?i)y|yes") ? "save" : answer)) {
                    throw new UserError("the game is over");
                }
            } catch (UserError mistake) {
                refuse(mistake);
            }
        }
    }

    /** Says whether nothing was lost that the players did not choose to lose. */
    private boolean leave() {
        if (savesItself()) {
            return keeper.rescue() || savedWhenOffered();
        }
        boolean offered = front.isInteractive() ? !isSaved(match.save()) : asks();
        if (front.isLeaving() || offered && !savedWhenOffered() && front.isLeaving()) {
            return keeper.rescue();
        }
        return true;
    }

    private boolean savedWhenOffered() {
        return !front.isLeaving() && saves.offerSave(this::saveWhenAsked);
    }

    /** A script that answers a question with a name gets the usual save, whatever the name. */
    private String saveWhenAsked(Path file) {
        return front.isInteractive() ? match.saveAs(file) : match.save();
    }

    private void noteChange() {
        since = Guide.Since.CHANGE;
        noteUnfinished();
    }

    private void noteUnfinished() {
        keeper.note(
                isGuarded() && !match.isOver()
                        ? Optional.of(match.save()).filter(game -> savesItself() || !isSaved(game))
                        : Optional.empty());
    }

    private boolean isSaved(String game) {
        return match.isOnRecord() || keeper.isSaved(game);
    }

    private boolean isGuarded() {
        return front.isInteractive() || savesItself();
    }

    private boolean savesItself() {
        return guide.habit() == Guide.Habit.SAVES_ITSELF;
    }

    private boolean asks() {
        return front.isInteractive() || guide.habit() == Guide.Habit.ASKS_IN_A_PIPE;
    }

    private List<String> completions(String verb) {
        return verb.isEmpty()
                ? Stream.of(WORDS, hasGoto() ? List.of("goto") : List.<String>of(), guide.completions(verb))
                        .flatMap(List::stream)
                        .toList()
                : guide.completions(verb);
    }
}
