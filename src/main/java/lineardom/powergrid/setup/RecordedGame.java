package lineardom.powergrid.setup;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import lineardom.io.TextLines;
import lineardom.io.UserError;
import lineardom.io.Words;
import lineardom.play.Request;
import lineardom.powergrid.rules.Action;
import lineardom.powergrid.rules.GameMap;
import lineardom.powergrid.rules.Player;
import lineardom.powergrid.rules.Refusal;
import lineardom.powergrid.rules.phase.Referee;
import lineardom.search.Level;

/**
 * A game in progress, with its history and the computers' levels, which can be saved and loaded. It holds the game
 * twice: as an immutable {@link Position} for undo, and as a live {@link Referee} whose map the views observe. A save
 * holds the state at the start of the round and the commands since, which loading plays again.
 */
public final class RecordedGame {
    private final Map<String, Level> levels = new HashMap<>();
    private Position position;
    private Referee referee;

    /**
     * An action, the game before it, whether it turned over a card, and whether the same turn went on after it.
     *
     * @deprecated Use {@link Position}.
     */
    @Deprecated
    public record Step(Referee before, List<String> roundStart, Action action, boolean drew, boolean turnGoesOn) {}

    /** The map must be at the start of a round. */
    public RecordedGame(GameMap map) {
        this(map, List.of());
    }

    private RecordedGame(GameMap map, List<PastRound> past) {
        referee = new Referee(map);
        position = Position.atTheStartOfARound(referee, past);
    }

    public static RecordedGame load(TextLines source) {
        StatementFile save = SaveFile.read(source);
        GameMap map = SaveLoadDirector.load(save);
        List<PastRound> past = new ArrayList<>();
        save.each(statement -> past.add(PastRound.read(statement)), "past");
        RecordedGame game = new RecordedGame(map, List.copyOf(past));
        save.each(statement -> game.levels.putAll(Roster.levelIn(statement)), "level");
        save.each(
                statement -> {
                    Action action = ActionText.read(
                            Request.of(statement.fields("COMMAND").get(0)), game.map());
                    game.play(action).ifPresent(refusal -> {
                        throw new UserError(refusal.reason());
                    });
                },
                "command");
        return game;
    }

    public Referee referee() {
        return referee;
    }

    public GameMap map() {
        return referee.map();
    }

    public Position position() {
        return position;
    }

    /** Sets the computers to the levels that the roster gives them, and returns this game. */
    public RecordedGame with(Roster roster) {
        levels.putAll(roster.levels());
        return this;
    }

    /** The level at which a computer plays this seat. */
    public Level levelOf(Player player) {
        return levels.getOrDefault(player.name(), Level.MEDIUM);
    }

    /** The finished rounds. A game loaded from an early save format lacks those before the save. */
    public List<PastRound> past() {
        return position.roundStart().past();
    }

    public Optional<Refusal> play(Action action) {
        Optional<Refusal> refusal = referee.refusalOf(action);
        if (refusal.isEmpty()) {
            moveOnTo(position.after(action));
        }
        return refusal;
    }

    /** Advances to a position that directly follows the current one. The map's observers are told what happens. */
    public void moveOnTo(Position next) {
        position = next;
        referee.play(next.action());
    }

    /** Jumps to any position. The game then has a new map, with no observers. */
    public void jumpTo(Position other) {
        position = other;
        referee = other.copyOfTheGame();
    }

    /** @deprecated A session keeps the history. This goes back one command of the turn, unless it drew a card. */
    @Deprecated
    public boolean undo() {
        List<Position> line = position.line();
        boolean possible = line.size() > 1 && position.hasNoDrawSince(line.get(line.size() - 2), true);
        if (possible) {
            jumpTo(line.get(line.size() - 2));
        }
        return possible;
    }

    /**
     * Returns the steps since the start of the previous round, oldest first.
     *
     * @deprecated Use {@link Position#line}.
     */
    @Deprecated
    public List<Step> steps() {
        List<Position> line = position.line().stream()
                .dropWhile(earlier -> earlier.round() < position.round() - 1)
                .toList();
        List<Step> steps = new ArrayList<>();
        for (int i = 1; i < line.size(); i++) {
            Position from = line.get(i - 1);
            Position to = line.get(i);
            boolean drew = !to.hasNoDrawSince(from, false);
            steps.add(
                    new Step(from.copyOfTheGame(), from.roundStart().saveLines(), to.action(), drew, to.turnGoesOn()));
        }
        return List.copyOf(steps);
    }

    /**
     * Takes back the given number of steps. The game then has a new map, with no observers.
     *
     * @deprecated Use {@link #jumpTo}.
     */
    @Deprecated
    public void takeBack(int count) {
        List<Position> line = position.line();
        jumpTo(line.get(line.size() - 1 - count));
    }

    public String save() {
        List<Action> actions = position.actions();
        List<String> levelLines = map().seats().stream()
                .filter(player -> levelOf(player) != Level.MEDIUM)
                .map(player -> "level " + player.name() + ", " + Words.of(levelOf(player)))
                .toList();
        List<String> lines = new ArrayList<>(position.roundStart().saveLines());
        lines.addAll(levelLines);
        past().forEach(pastRound -> lines.add(pastRound.statement()));
        actions.forEach(action -> lines.add("command " + ActionText.write(action)));
        boolean needsFormat2 = !levelLines.isEmpty() || actions.stream().anyMatch(Action.KeepSome.class::isInstance);
        return SaveFile.write(lines, Math.max(position.roundStart().format(), needsFormat2 ? 2 : 1));
    }
}
