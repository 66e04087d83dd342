package lineardom.powergrid;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import lineardom.console.ExitCode;
import lineardom.console.Palette;
import lineardom.console.Saver;
import lineardom.console.Terminal;
import lineardom.console.TypedCommand;
import lineardom.play.Match;
import lineardom.play.Session;
import lineardom.powergrid.computer.ComputerPlayer;
import lineardom.powergrid.rules.Action;
import lineardom.powergrid.rules.Player;
import lineardom.powergrid.rules.Refusal;
import lineardom.powergrid.setup.ActionText;
import lineardom.powergrid.setup.PastRound;
import lineardom.powergrid.setup.RecordedGame;
import lineardom.powergrid.setup.SaveFile;
import lineardom.powergrid.view.Display;
import lineardom.search.Level;

/** Power Grid at the console, as a session plays it. */
final class GameLoop implements Match<Action> {
    /** How much of the log shows how a game ended. */
    private static final int LAST_DEEDS = 4;

    private final Terminal terminal;
    private final RecordedGame game;
    private final Display display;
    private final Optional<Path> loaded;

    GameLoop(Terminal terminal, RecordedGame game, Optional<Path> loaded) {
        this.terminal = terminal;
        this.game = game;
        this.display = new Display(terminal.out());
        this.loaded = loaded;
    }

    /** Gives the exit code, which is an error only if the players left and the game could not be saved. */
    int play(Palette palette, Optional<Path> autosave) {
        if (terminal.isWatched() && game.map().seats().stream().anyMatch(GameLoop::isPerson)) {
            display.useTable(palette);
        }
        Saver saver = new Saver(terminal, "powergrid-%d.save");
        loaded.ifPresent(saver::adopt);
        autosave.ifPresent(saver::keepIn);
        Session<Action> session =
                new Session<>(this, new Coach(game, display, terminal, palette), terminal.keyboard(), saver);
        return session.run() == Session.Ending.LOST ? ExitCode.REFUSED : ExitCode.DONE;
    }

    @Override
    public void begin() {
        display.watch(game.map());
        display.showOpening();
    }

    @Override
    public boolean isOver() {
        return game.referee().isOver();
    }

    @Override
    public Optional<Level> computerToMove() {
        return Optional.of(game.referee().phase().player())
                .filter(player -> !isPerson(player))
                .map(game::levelOf);
    }

    @Override
    public Action choiceOf(Level level) {
        return ComputerPlayer.choose(game.referee(), level);
    }

    @Override
    public Optional<Action> read(String typed) {
        return Optional.of(TypedCommand.of(typed))
                .filter(command -> !command.verb().isEmpty())
                .map(command -> ActionText.read(command, game.map()));
    }

    @Override
    public Optional<String> play(Action action) {
        Player player = game.referee().phase().player();
        if (game.referee().refusalOf(action).isEmpty()) {
            display.noteTurnOf(player);
        }
        return game.play(action).map(Refusal::reason);
    }

    /** A card that has been seen cannot be unseen, which matters to nobody when one person plays alone. */
    @Override
    public List<Made<Action>> undoable() {
        boolean interactive = terminal.keyboard().isInteractive();
        boolean alone = interactive
                && game.map().seats().stream().filter(GameLoop::isPerson).count() == 1;
        List<RecordedGame.Step> steps = game.steps();
        int from = steps.size();
        while (from > 0
                && (alone
                        || !steps.get(from - 1).drew()
                                && (interactive || steps.get(from - 1).turnGoesOn()))) {
            from--;
        }
        return steps.subList(from, steps.size()).stream()
                .map(step ->
                        new Made<>(step.action(), isPerson(step.before().phase().player())))
                .toList();
    }

    @Override
    public void takeBack(int moves) {
        game.takeBack(moves);
        display.watch(game.map());
        display.noteUndoBy(game.referee().phase().player());
    }

    @Override
    public void finish() {
        if (isOver() && display.usesTable()) {
            display.print("\n" + display.log(LAST_DEEDS));
        }
        if (isOver() && terminal.isWatched()) {
            display.showRounds(Stream.concat(game.past().stream(), PastRound.of(round(), game.map()).stream())
                    .toList());
        }
        if (isOver()) {
            display.showResult();
        }
    }

    @Override
    public String save() {
        return game.save();
    }

    @Override
    public String saveAs(Path file) {
        return loaded.filter(source -> Saver.isSame(source, file))
                        .map(SaveFile::commentsIn)
                        .orElse("")
                + save();
    }

    @Override
    public int round() {
        return game.map().round();
    }

    private static boolean isPerson(Player player) {
        return player.kind() == Player.Kind.HUMAN;
    }
}
