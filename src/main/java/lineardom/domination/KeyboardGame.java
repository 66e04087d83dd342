package lineardom.domination;

import java.util.Optional;
import lineardom.console.ColorOption;
import lineardom.console.Keyboard;
import lineardom.console.Saver;
import lineardom.console.Screen;
import lineardom.console.Seat;
import lineardom.console.Show;
import lineardom.console.Terminal;
import lineardom.console.TypedCommand;
import lineardom.domination.computer.Opponent;
import lineardom.domination.computer.Situation;
import lineardom.domination.rules.Play;
import lineardom.domination.rules.Player;
import lineardom.domination.rules.Referee;
import lineardom.domination.text.MoveFile;
import lineardom.domination.text.PlayReader;
import lineardom.domination.text.Transcript;
import lineardom.io.UserError;
import lineardom.search.Level;

/** Plays a game at the keyboard, against a person or the computer, answering each line at once. */
final class KeyboardGame {
    private final Terminal terminal;
    private final Keyboard keyboard;
    private final KeyboardOptions options;
    private final Script opening;

    private final Coach coach;
    private final Saver saver;
    private final PlayReader reader = new PlayReader();
    private final GameController controller;
    private Referee game;
    private boolean inputEnded;
    private boolean left;

    KeyboardGame(Terminal terminal, KeyboardOptions options, Script opening, Show show, ColorOption color) {
        this.terminal = terminal;
        this.keyboard = terminal.keyboard();
        this.options = options;
        this.opening = opening;
        Transcript transcript =
                new Transcript(terminal.out(), show, opening.rules(), color.palette(terminal, Screen.OUTPUT));
        this.coach = new Coach(opening.rules(), color.palette(terminal, Screen.ERRORS));
        this.saver = new Saver(terminal);
        if (!opening.rules().needsEmptyEnds()
                && options.seatOf(Player.X) != Seat.HUMAN
                && options.seatOf(Player.O) != Seat.HUMAN) {
            throw new UserError("a game with no person in it does not take ends=any, under which it need never end");
        }
        this.controller = new GameController(opening.rules(), transcript);
        this.game = controller.referee();
        options.resumed().ifPresent(saver::adopt);
    }

    void play() {
        opening.noteLeftOver(controller.playAll(opening.plays()), terminal);
        while (!left && !game.isOver()) {
            takeTurn();
        }
        if (keyboard.isInteractive() && !inputEnded) {
            saver.offer(moveFile());
        }
        controller.finish();
        if (!left && !keyboard.isInteractive()) {
            noteWaitingPlays();
        }
    }

    private void takeTurn() {
        Seat seat = options.seatOf(game.toPlay());
        if (seat != Seat.HUMAN) {
            terminal.out().flush();
            make(choiceOf(seat.level()));
            return;
        }
        Optional<String> line = keyboard.askIfIdle(() -> coach.prompt(game));
        inputEnded = line.isEmpty();
        left = inputEnded;
        line.ifPresent(this::obey);
    }

    private void obey(String line) {
        TypedCommand command = TypedCommand.of(line);
        if ("save".equals(command.verb())) {
            save(command.rest());
            return;
        }
        switch (command.loneVerb()) {
            case "quit" -> left = true;
            case "undo" -> undo();
            case "hint" -> terminal.say("Hint: " + choiceOf(Level.HARD));
            case "board" -> terminal.say(coach.board(game));
            case "help" -> terminal.say(coach.help());
            default -> read(line).ifPresent(this::make);
        }
    }

    private Optional<Play> read(String line) {
        try {
            return reader.read(line);
        } catch (UserError mistake) {
            keyboard.explain(mistake);
            return Optional.empty();
        }
    }

    private void make(Play play) {
        if (game.plays().size() == PlayReader.MAX_PLAYS) {
            throw keyboard.lines().locate(PlayReader.tooManyPlays());
        }
        controller.play(play);
    }

    private Play choiceOf(Level level) {
        return Opponent.choose(
                level, Situation.of(game), options.randomFor(game.plays().size()));
    }

    private void undo() {
        int number = game.plays().size();
        while (number > 0 && options.seatOf(Player.ofPlay(number)) != Seat.HUMAN) {
            number--;
        }
        if (number == 0) {
            terminal.say("There is nothing to undo.");
            return;
        }
        controller.backTo(number - 1);
        game = controller.referee();
    }

    private void save(String name) {
        try {
            saver.save(Saver.pathOf(name), moveFile());
        } catch (UserError mistake) {
            keyboard.explain(new UserError(mistake.getMessage() + ", as in: save game.txt"));
        }
    }

    private String moveFile() {
        return MoveFile.write(game.rules(), game.plays());
    }

    /** Reads only what has already arrived: a pipe that stays open must not hold up the end of the game. */
    private void noteWaitingPlays() {
        int count = 0;
        while (keyboard.lines().isWaiting()) {
            try {
                String line = keyboard.lines().readLine();
                if (line != null && reader.read(line).isPresent()) {
                    count++;
                }
            } catch (UserError notAPlay) {
                break;
            }
        }
        Script.noteLeftOver(count, keyboard.lines().name(), terminal);
    }
}
