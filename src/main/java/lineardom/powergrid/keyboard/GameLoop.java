package lineardom.powergrid.keyboard;

import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import lineardom.console.GameSaver;
import lineardom.console.Palette;
import lineardom.console.Terminal;
import lineardom.console.TypedPaths;
import lineardom.play.History;
import lineardom.play.Match;
import lineardom.play.Request;
import lineardom.play.Session;
import lineardom.powergrid.computer.Computer;
import lineardom.powergrid.rules.Action;
import lineardom.powergrid.rules.Player;
import lineardom.powergrid.rules.Refusal;
import lineardom.powergrid.setup.ActionText;
import lineardom.powergrid.setup.PastRound;
import lineardom.powergrid.setup.Position;
import lineardom.powergrid.setup.RecordedGame;
import lineardom.powergrid.setup.SaveFile;
import lineardom.powergrid.view.Display;
import lineardom.powergrid.view.TakenBack;

/** Power Grid at the console, as a session plays it. */
public final class GameLoop implements Match<Position, Action> {
    /** How much of the log shows how a game ended. */
    private static final int LAST_DEEDS = 4;

    private final Terminal terminal;
    private final RecordedGame game;
    private final Display display;
    private final Optional<Path> loaded;
    private final Computer computer = new Computer();
    private final StandingBids standingBids = new StandingBids();

    /** Those that a standing bid led to, which an undo passes over; and whether the move in hand is such a bid. */
    private final Set<Position> unasked = new HashSet<>();

    private boolean ordered;

    /** The furthest round reached, from which an undo's reach is counted. */
    private int latestRound;

    public GameLoop(Terminal terminal, RecordedGame game, Optional<Path> loaded) {
        this.terminal = terminal;
        this.game = game;
        this.display = new Display(terminal.out());
        this.loaded = loaded;
    }

    public void play(Palette palette, Optional<Path> autosave) {
        if (terminal.isWatched() && game.map().seats().stream().anyMatch(GameLoop::isPerson)) {
            display.useTable(palette);
        }
        GameSaver saver = new GameSaver(terminal, "powergrid-%d.save");
        loaded.ifPresent(saver::adopt);
        autosave.ifPresent(saver::autosaveIn);
        new Session<>(
                        this,
                        Optional.empty(),
                        new Coach(game, display, terminal, palette),
                        terminal.keyboard(),
                        saver,
                        new SaveEveryRound(game, terminal.keyboard()))
                .run();
    }

    @Override
    public History<Position> begin() {
        display.watch(game.map());
        display.showOpening();
        List<Position> line = game.position().line();
        return new History<>(line, line.size() - 1);
    }

    @Override
    public boolean isOver() {
        return game.referee().isOver();
    }

    @Override
    public Optional<Action> automaticMove() {
        Optional<Action> bid = standingBids.next(game.referee());
        ordered = bid.isPresent();
        Player player = game.referee().phase().player();
        return ordered || isPerson(player) ? bid : Optional.of(computer.choose(game.referee(), game.levelOf(player)));
    }

    @Override
    public Optional<Action> read(String typed) {
        return Optional.of(Request.of(typed))
                .filter(command -> !command.verb().isEmpty())
                .map(command -> Optional.of(command)
                        .filter(shortcut -> terminal.keyboard().isInteractive())
                        .flatMap(shortcut -> standingBids.read(shortcut, game.referee()))
                        .orElseGet(() -> ActionText.read(command, game.map())))
                .map(action -> display.usesTable()
                        ? BuildingOrder.cheapest(action, game.referee().phase().player(), game.map())
                        : action);
    }

    @Override
    public Optional<String> refusalOf(Action action) {
        return game.referee().refusalOf(action).map(Refusal::reason);
    }

    @Override
    public Position after(Action action) {
        Position next = game.position().after(action);
        if (ordered) {
            unasked.add(next);
        }
        return next;
    }

    @Override
    public void showMove(Position next) {
        latestRound = Math.max(latestRound, next.round());
        if (!unasked.contains(next)) {
            display.noteTurnOf(game.referee().phase().player());
        }
        game.moveOnTo(next);
    }

    @Override
    public void showJump(Position position, Jump why) {
        standingBids.forget();
        Optional<TakenBack> takenBack = display.usesTable() ? Optional.of(replayFrom(position)) : Optional.empty();
        game.jumpTo(position);
        display.watch(game.map());
        Player person = game.referee().phase().player();
        takenBack.ifPresentOrElse(commands -> commands.announceTo(person), () -> display.noteUndoBy(person));
    }

    @Override
    public boolean wasDecided(Position position) {
        return position.followsAPerson() && !unasked.contains(position);
    }

    /** A card that has been seen cannot be unseen, which matters to nobody when one person plays alone. */
    @Override
    public Optional<String> undoLimitBefore(Position earlier) {
        boolean interactive = terminal.keyboard().isInteractive();
        boolean alone = interactive
                && game.map().seats().stream().filter(GameLoop::isPerson).count() == 1;
        boolean reachable =
                earlier.round() >= latestRound - 1 && (alone || game.position().followsQuietly(earlier, !interactive));
        return reachable
                ? Optional.empty()
                : Optional.of(
                        interactive ? "since the last draw, or the round before" : "in this turn, since the last draw");
    }

    @Override
    public void finish() {
        if (isOver() && display.usesTable()) {
            display.print("\n" + display.log(LAST_DEEDS));
        }
        if (isOver() && terminal.isWatched()) {
            display.showRounds(
                    Stream.concat(game.past().stream(), PastRound.of(game.map().round(), game.map()).stream())
                            .toList());
        }
        if (isOver()) {
            display.showResult();
        }
    }

    /** This game has no looking back, so the position to save is always the one that is shown. */
    @Override
    public String save(Position position) {
        return game.save();
    }

    @Override
    public String saveAs(Position position, Path file) {
        return loaded.filter(source -> TypedPaths.isSame(source, file))
                        .map(SaveFile::commentsIn)
                        .orElse("")
                + save(position);
    }

    /** Plays the game again from an earlier position to the present one, on a table that is not displayed. */
    private TakenBack replayFrom(Position earlier) {
        List<Position> line = game.position().line();
        game.jumpTo(earlier);
        TakenBack takenBack = new TakenBack(display, game.map());
        for (Position next : line.subList(line.indexOf(earlier) + 1, line.size())) {
            game.moveOnTo(next);
            takenBack.notePlayed(wasDecided(next));
        }
        return takenBack;
    }

    private static boolean isPerson(Player player) {
        return player.kind() == Player.Kind.HUMAN;
    }
}
