package lineardom.play;

import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import lineardom.io.ClosedPipe;
import lineardom.io.UserError;
import lineardom.io.Words;
import lineardom.search.Level;

/**
 * Plays one game with whoever is at the keyboard. Turns, seats, undo, redo, hints, saving and leaving are here, and so
 * are the same in every game.
 *
 * @param <M> a move
 */
public final class Session<M> {
    private static final List<String> WORDS =
            List.of("board", "moves", "hint", "undo", "redo", "pass", "save", "help", "quit");

    private final Match<M> match;
    private final Guide<M> guide;
    private final Front front;
    private final Saves saves;

    /** What each undo took back, the latest first. */
    private final Deque<List<M>> undone = new ArrayDeque<>();

    private Keeper keeper;
    private Guide.Since since = Guide.Since.CHANGE;
    private boolean left;

    /** How a session ends. */
    public enum Ending {
        FINISHED,
        LEFT,
        /** The players left, and a game that should have saved itself could not. */
        LOST
    }

    public Session(Match<M> match, Guide<M> guide, Front front, Saves saves) {
        this.match = match;
        this.guide = guide;
        this.front = front;
        this.saves = saves;
    }

    public Ending run() {
        front.assistWith(guide::help, this::completions);
        match.begin();
        try (Keeper opened = new Keeper(saves, isGuarded() ? match.save() : "")) {
            keeper = opened;
            try {
                return play();
            } catch (ClosedPipe | UserError failure) {
                keeper.rescue();
                throw failure;
            }
        }
    }

    private Ending play() {
        do {
            while (!left && !match.isOver()) {
                takeTurn();
            }
            match.finish();
            if (!match.isOver()) {
                return leave() ? Ending.LEFT : Ending.LOST;
            }
            lingerAfterTheEnd();
        } while (!match.isOver());
        return left ? Ending.LEFT : Ending.FINISHED;
    }

    private void takeTurn() {
        Optional<Level> computer = match.computerToMove();
        if (computer.isPresent()) {
            makeTrusted(match.choiceOf(computer.get()));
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
        move.ifPresent(chosen -> make(chosen).ifPresentOrElse(why -> refuse(new UserError(why)), undone::clear));
    }

    /** Carries out a word that is no move, and says whether the line was one. */
    private boolean answer(String line) {
        Request request = Request.of(line);
        // A word that changes the game must stand alone, or it is likelier a slip.
        boolean alone =
                request.rest().isEmpty() || !List.of("undo", "redo", "quit").contains(request.verb());
        switch (alone ? request.verb() : "") {
            case "save" -> save((front.isInteractive() ? Request.whole(line) : request).rest());
            case "undo" -> undo();
            case "redo" -> redo();
            case "quit" -> left = true;
            case "help" -> front.help();
            case "board" -> front.say(guide.board());
            case "moves" -> front.say(match.isOver() ? "The game is over." : guide.moves());
            case "hint" -> front.say(match.isOver() ? "The game is over." : "Hint: " + guide.hint());
            default -> {
                return guide.answer(request.verb(), request.rest());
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

    private Optional<String> make(M move) {
        int round = match.round();
        Optional<String> refusal = match.play(move);
        if (refusal.isEmpty()) {
            noteChange();
            if (match.round() != round) {
                keeper.rescue();
            }
        }
        return refusal;
    }

    /** A computer's move, or one made before, is never refused; if it were, asking again would hang the game. */
    private void makeTrusted(M move) {
        make(move).ifPresent(why -> {
            throw new IllegalStateException("a sure move was refused: " + why);
        });
    }

    private void undo() {
        List<Match.Made<M>> made = match.undoable();
        int from = made.size() - 1;
        while (from >= 0 && !made.get(from).decided()) {
            from--;
        }
        if (from < 0) {
            throw new UserError("there is nothing to undo" + guide.undoLimit());
        }
        undone.push(
                made.subList(from, made.size()).stream().map(Match.Made::move).toList());
        match.takeBack(made.size() - from);
        noteChange();
    }

    private void redo() {
        if (undone.isEmpty()) {
            throw new UserError("there is nothing to redo");
        }
        undone.pop().forEach(this::makeTrusted);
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
        boolean hadPerson = match.undoable().stream().anyMatch(Match.Made::decided);
        while (front.isInteractive() && match.isOver() && !left) {
            List<String> words = new ArrayList<>(guide.wordsAfterTheEnd());
            words.addAll(hadPerson ? List.of("undo") : List.of());
            words.addAll(keeper.isSaved(match.save()) || savesItself() && !hadPerson ? List.of() : List.of("save"));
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
        boolean offered = front.isInteractive() ? !keeper.isSaved(match.save()) : asks();
        if (front.isLeaving() || offered && !savedWhenOffered() && front.isLeaving()) {
            keeper.rescue();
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
                        ? Optional.of(match.save()).filter(game -> savesItself() || !keeper.isSaved(game))
                        : Optional.empty());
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
                ? Stream.concat(WORDS.stream(), guide.completions(verb).stream())
                        .toList()
                : guide.completions(verb);
    }
}
