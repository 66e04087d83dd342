package lineardom.domination;

import java.util.List;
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
import lineardom.domination.rules.Play;
import lineardom.domination.rules.Player;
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
    private final Transcript transcript;
    private final Coach coach;
    private final Saver saver;
    private final PlayReader reader = new PlayReader();
    private GameController game;
    private boolean inputEnded;
    private boolean left;

    KeyboardGame(Terminal terminal, KeyboardOptions options, Script opening, Show show, ColorOption color) {
        this.terminal = terminal;
        this.keyboard = terminal.keyboard();
        this.options = options;
        this.opening = opening;
        this.transcript = new Transcript(terminal.out(), show, opening.rules(), color.palette(terminal, Screen.OUTPUT));
        this.coach = new Coach(opening.rules(), color.palette(terminal, Screen.ERRORS));
        this.saver = new Saver(terminal);
        this.game = new GameController(opening.rules());
        options.resumed().ifPresent(saver::adopt);
    }

    void play() {
        transcript.open();
        opening.noteLeftOver(game.playAll(opening.plays(), transcript), terminal);
        while (!left && !game.isOver()) {
            takeTurn();
        }
        if (keyboard.isInteractive() && !inputEnded) {
            saver.offer(moveFile());
        }
        transcript.close(game.ending(), game.board(), game.scorer());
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
        transcript.add(game.play(play), game.scorer());
    }

    private Play choiceOf(Level level) {
        return Opponent.choose(
                level, game.situation(), options.randomFor(game.plays().size()));
    }

    /** Replaying the plays that are kept leaves no bar, direction or streak to be unwound. */
    private void undo() {
        int number = game.plays().size();
        while (number > 0 && options.seatOf(Player.ofPlay(number)) != Seat.HUMAN) {
            number--;
        }
        if (number == 0) {
            terminal.say("There is nothing to undo.");
            return;
        }
        List<Play> kept = game.plays().subList(0, number - 1);
        game = new GameController(opening.rules());
        kept.forEach(game::play);
        transcript.undo(number, game.board(), game.scorer());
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
