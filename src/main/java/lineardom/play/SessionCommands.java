package lineardom.play;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import lineardom.io.Echo;
import lineardom.io.UserError;
import lineardom.io.Words;

/**
 * Recognises and carries out the commands that a player may type in place of a move, such as {@code undo 2},
 * {@code hint} or {@code save game.txt}. These are the same in every game. Any other line is offered to the game's own
 * {@link GameHelp}.
 *
 * @param <P> a position
 * @param <M> a move
 */
final class SessionCommands<P, M> {
    /** Tab offers all of these. {@code pass} is a move, so it is the game that reads it. */
    private static final List<String> IN_EVERY_GAME =
            List.of("board", "moves", "hint", "undo", "redo", "pass", "save", "help", "quit");

    private static final List<String> LOOKING_BACK = List.of("goto", "review", "back", "next", "play");
    private static final List<String> LOOKING_BACK_IN_A_PIPE = List.of("goto", "review");
    private static final List<String> WITHOUT_ARGUMENTS =
            List.of("board", "moves", "hint", "quit", "back", "next", "play");

    private final GameInProgress<P, M> game;
    private final Match<P, M> match;
    private final GameHelp<M> help;
    private final SessionUi ui;
    private boolean quitTyped;
    private boolean playTypedSinceLooking;

    SessionCommands(GameInProgress<P, M> game, Match<P, M> match, GameHelp<M> help, SessionUi ui) {
        this.game = game;
        this.match = match;
        this.help = help;
        this.ui = ui;
    }

    /** Carries out the line and returns true if it is a command. Returns false for anything else, such as a move. */
    boolean run(String line) {
        Request request = Request.of(line);
        String verb = request.verb();
        boolean looksBack = game.lookBack().isPresent()
                && (ui.isInteractive() ? LOOKING_BACK : LOOKING_BACK_IN_A_PIPE).contains(verb);
        if (!looksBack && !IN_EVERY_GAME.contains(verb)) {
            return help.answer(line);
        }
        if (WITHOUT_ARGUMENTS.contains(verb) && !request.rest().isEmpty()) {
            throw new UserError(verb + " takes nothing after it, but found " + Echo.quoted(request.rest()));
        }
        switch (verb) {
            case "save" -> game.save((ui.isInteractive() ? Request.keepingComment(line) : request).rest());
            case "undo" -> game.undo(countIn(request));
            case "redo" -> game.redo(countIn(request));
            case "quit" -> quitTyped = true;
            case "help" -> showHelp(line, request.rest());
            case "board" -> ui.say(help.board());
            case "moves" -> advise(help::moves);
            case "hint" -> advise(() -> "Hint: " + help.hint());
            case "goto" -> look(lookBack -> lookBack.goTo(request.rest()));
            case "back" -> look(LookBack::stepBack);
            case "next" -> look(LookBack::nextMistake);
            case "review" -> game.lookBack().orElseThrow().review(request.rest());
            case "play" -> playTypedSinceLooking = true;
            default -> {
                return help.answer(line);
            }
        }
        return true;
    }

    /** Carries out Enter, which steps one move forward while the game is paused. */
    void stepForward() {
        look(LookBack::stepForward);
    }

    /** Tells whether the computer must wait. On a terminal it waits while the player looks back, until {@code play}. */
    boolean isPaused() {
        return ui.isInteractive() && game.history().isLooking() && !playTypedSinceLooking;
    }

    boolean hasQuit() {
        return quitTyped;
    }

    /** Returns the words that Tab offers after the verb, or all the commands if the verb is empty. */
    List<String> completions(String verb) {
        List<String> shared = game.lookBack().isPresent()
                ? Stream.concat(IN_EVERY_GAME.stream(), LOOKING_BACK.stream()).toList()
                : IN_EVERY_GAME;
        return Stream.concat(verb.isEmpty() ? shared.stream() : Stream.empty(), help.completions(verb).stream())
                .toList();
    }

    private void look(Consumer<LookBack<P, M>> command) {
        game.look(command);
        playTypedSinceLooking = false;
    }

    private void showHelp(String line, String topic) {
        if (topic.isEmpty()) {
            ui.help();
        } else if (!help.answer(line)) {
            throw new UserError("help takes nothing after it, but found " + Echo.quoted(topic));
        }
    }

    private void advise(Supplier<String> advice) {
        ui.sayUnlessStopped(match.isOver() ? () -> "The game is over." : advice);
    }

    private static int countIn(Request request) {
        return request.rest().isEmpty() ? 1 : Words.number(request.rest(), "the count", 1, Integer.MAX_VALUE);
    }
}
