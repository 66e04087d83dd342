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
import lineardom.powergrid.view.UndoNotice;

/**
 * Adapts Power Grid to {@link Session}, the loop that reads commands and keeps the history for all three games. It
 * parses and plays moves, lets the computers move, and limits undo. A "standing bid" is one that the program makes for
 * a person who has typed {@code bid up to AMOUNT}.
 */
public final class PowerGridMatch implements Match<Position, Action> {
    /** The number of lines of the log that are printed to show how a game ended. */
    private static final int CLOSING_LOG_LINES = 4;

    private final Terminal terminal;
    private final RecordedGame game;
    private final Display display;
    private final Optional<Path> loaded;
    private final Computer computer = new Computer();
    private final StandingBids standingBids = new StandingBids();

    /** The positions that a standing bid led to. An undo passes over them, since nobody typed those bids. */
    private final Set<Position> afterStandingBids = new HashSet<>();

    /** Whether the move being made is a standing bid. */
    private boolean isStandingBid;

    /** The furthest round reached. An undo may go back only as far as the round before it. */
    private int latestRound;

    public PowerGridMatch(Terminal terminal, RecordedGame game, Optional<Path> loaded) {
        this.terminal = terminal;
        this.game = game;
        this.display = new Display(terminal.out());
        this.loaded = loaded;
    }

    public void play(Palette palette, Optional<Path> autosave) {
        if (terminal.isWatched() && game.map().seats().stream().anyMatch(PowerGridMatch::isPerson)) {
            display.useTable(palette);
        }
        GameSaver saver = new GameSaver(terminal, "powergrid-%d.save");
        loaded.ifPresent(saver::adopt);
        autosave.ifPresent(saver::autosaveIn);
        new Session<>(
                        this,
                        Optional.empty(),
                        new PowerGridHelp(game, display, terminal, palette),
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
        isStandingBid = bid.isPresent();
        Player player = game.referee().phase().player();
        return isStandingBid || isPerson(player)
                ? bid
                : Optional.of(computer.choose(game.referee(), game.levelOf(player)));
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
        if (isStandingBid) {
            afterStandingBids.add(next);
        }
        return next;
    }

    @Override
    public void showMove(Position next) {
        latestRound = Math.max(latestRound, next.round());
        if (!afterStandingBids.contains(next)) {
            display.noteTurnOf(game.referee().phase().player());
        }
        game.moveOnTo(next);
    }

    @Override
    public void showJump(Position position, Jump why) {
        standingBids.forget();
        Optional<UndoNotice> notice = display.usesTable() ? Optional.of(replayFrom(position)) : Optional.empty();
        game.jumpTo(position);
        display.watch(game.map());
        Player person = game.referee().phase().player();
        notice.ifPresentOrElse(text -> text.announceTo(person), () -> display.noteUndoBy(person));
    }

    @Override
    public boolean wasDecided(Position position) {
        return position.followsAPerson() && !afterStandingBids.contains(position);
    }

    /** An undo may not go back past a drawn card, unless one person is playing alone at a terminal. */
    @Override
    public Optional<String> undoLimitBefore(Position earlier) {
        boolean interactive = terminal.keyboard().isInteractive();
        boolean alone = interactive
                && game.map().seats().stream().filter(PowerGridMatch::isPerson).count() == 1;
        boolean isRecent = earlier.round() >= latestRound - 1;
        boolean reachable = isRecent && (alone || game.position().hasNoDrawSince(earlier, !interactive));
        return reachable
                ? Optional.empty()
                : Optional.of(
                        interactive ? "since the last draw, or the round before" : "in this turn, since the last draw");
    }

    @Override
    public void finish() {
        if (isOver() && display.usesTable()) {
            display.print("\n" + display.log(CLOSING_LOG_LINES));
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

    /** Power Grid cannot browse earlier positions, so the position to save is always the current one. */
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

    /** Replays the game from an earlier position to the present one, on a map that is not displayed. */
    private UndoNotice replayFrom(Position earlier) {
        List<Position> line = game.position().line();
        game.jumpTo(earlier);
        UndoNotice notice = new UndoNotice(display, game.map());
        for (Position next : line.subList(line.indexOf(earlier) + 1, line.size())) {
            game.moveOnTo(next);
            notice.notePlayed(wasDecided(next));
        }
        return notice;
    }

    private static boolean isPerson(Player player) {
        return player.kind() == Player.Kind.HUMAN;
    }
}
