package lineardom.powergrid;

import java.nio.file.Path;
import java.util.Optional;
import lineardom.console.ExitCode;
import lineardom.console.Palette;
import lineardom.console.Saver;
import lineardom.console.Terminal;
import lineardom.console.TypedCommand;
import lineardom.io.Echo;
import lineardom.io.UserError;
import lineardom.io.Words;
import lineardom.powergrid.computer.ComputerPlayer;
import lineardom.powergrid.rules.Player;
import lineardom.powergrid.setup.ActionText;
import lineardom.powergrid.setup.Names;
import lineardom.powergrid.setup.RecordedGame;
import lineardom.powergrid.view.Display;
import lineardom.powergrid.view.Prompts;

/** Plays one game at the console: asks each person and each computer in turn, and keeps the game saved. */
final class GameLoop {
    private final Terminal terminal;
    private final Palette palette;
    private final RecordedGame game;
    private final Display display;
    private final Saver saver;
    private final Autosave autosave;
    private boolean left;

    GameLoop(Terminal terminal, Palette palette, RecordedGame game, Saver saver, Optional<Path> autosaveFile) {
        this.terminal = terminal;
        this.palette = palette;
        this.game = game;
        this.display = new Display(terminal.out());
        this.saver = saver;
        this.autosave = new Autosave(saver, autosaveFile, game.save());
    }

    /** Gives the exit code, which is an error only if the players left and the game could not be saved. */
    int play() {
        display.watch(game.map());
        display.showOpening();
        while (!left && !game.referee().isOver()) {
            int round = game.map().round();
            if (game.referee().phase().player().kind() == Player.Kind.HUMAN) {
                askPerson();
            } else {
                game.play(ComputerPlayer.choose(game.referee())).ifPresent(ComputerPlayer::fail);
            }
            if (game.map().round() != round) {
                autosave.update(game.save());
            }
        }
        if (left) {
            return autosave.update(game.save()) || saver.offer(game.save()) ? ExitCode.DONE : ExitCode.REFUSED;
        }
        display.showResult();
        return ExitCode.DONE;
    }

    private void askPerson() {
        display.showChanges();
        Optional<String> line = terminal.keyboard().ask(Prompts.of(game.referee(), palette));
        while (line.isPresent() && !carriedOut(line.get())) {
            // Nothing has changed, so the whole prompt would only push the answer off the screen.
            line = terminal.keyboard().ask(Prompts.again(game.referee(), palette));
        }
        left |= line.isEmpty();
    }

    /** Whether the line moved the game on, or back, or ended it. */
    private boolean carriedOut(String line) {
        try {
            return obey(TypedCommand.of(withoutName(line)));
        } catch (UserError refusal) {
            terminal.keyboard().explain(refusal);
            return false;
        }
    }

    private boolean obey(TypedCommand command) {
        switch (command.verb()) {
            case "" -> {
                return false;
            }
            case "show" -> display.show(Words.choice(command.rest(), "what to show", Display.Part.values()));
            case "save" -> saver.save(Saver.pathOf(command.rest()), game.save());
            case "help" -> terminal.say(Prompts.help(game.map()));
            case "hint" -> terminal.say("Hint: " + ActionText.write(ComputerPlayer.choose(game.referee())));
            default -> {
                change(command);
                return true;
            }
        }
        return false;
    }

    private void change(TypedCommand command) {
        switch (command.loneVerb()) {
            case "quit" -> left = true;
            case "undo" -> undo();
            default ->
                game.play(ActionText.read(command, game.map())).ifPresent(refusal -> {
                    throw new UserError(refusal.reason());
                });
        }
    }

    private void undo() {
        if (!game.undo()) {
            throw new UserError("nothing to undo in this turn, since the last draw");
        }
        display.watch(game.map());
        display.print(game.referee().phase().player().name() + " takes the last command back");
    }

    /** A line may begin with the name of the player whose turn it is, which keeps a file of commands in step. */
    private String withoutName(String line) {
        int colon = Words.withoutComment(line).indexOf(':');
        if (colon < 0) {
            return line;
        }
        String name = line.substring(0, colon);
        String turn = game.referee().phase().player().name();
        if (Names.samePlayer(name, turn)) {
            return line.substring(colon + 1);
        }
        boolean isPlayer = game.map().seats().stream().anyMatch(player -> Names.samePlayer(name, player.name()));
        if (!isPlayer && "save".equals(TypedCommand.of(line).verb())) {
            // The colon is in a file's name.
            return line;
        }
        throw new UserError("it is " + turn + "'s turn, not that of " + Echo.quoted(Words.trim(name)));
    }
}
