package lineardom.powergrid.setup;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import lineardom.console.TypedCommand;
import lineardom.io.TextLines;
import lineardom.io.UserError;
import lineardom.io.Words;
import lineardom.powergrid.rules.Action;
import lineardom.powergrid.rules.GameMap;
import lineardom.powergrid.rules.Player;
import lineardom.powergrid.rules.Refusal;
import lineardom.powergrid.rules.phase.Phase;
import lineardom.powergrid.rules.phase.Referee;
import lineardom.search.Level;

/**
 * A game, with a copy of it before each action of this round and the last. A save is the table at the start of the
 * round and the commands since, and an undo goes back to a copy.
 */
public final class RecordedGame {
    private final List<Step> steps = new ArrayList<>();
    private final List<PastRound> past = new ArrayList<>();
    private final Map<String, Level> levels = new HashMap<>();
    private List<String> roundStart;
    private Referee referee;

    /** An action, the game before it, whether it turned over a card, and whether the same turn went on after it. */
    public record Step(Referee before, List<String> roundStart, Action action, boolean drew, boolean turnGoesOn) {}

    /** The map is at the start of a round. */
    public RecordedGame(GameMap map) {
        referee = new Referee(map);
        roundStart = SaveLoadDirector.save(map);
    }

    public static RecordedGame load(TextLines source) {
        Statements save = SaveFile.read(source);
        RecordedGame game = new RecordedGame(SaveLoadDirector.load(save));
        save.each(statement -> game.past.add(PastRound.read(statement)), "past");
        save.each(statement -> game.levels.putAll(Roster.levelIn(statement)), "level");
        save.each(
                statement -> {
                    Action action = ActionText.read(
                            TypedCommand.of(statement.fields("COMMAND").get(0)), game.map());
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

    /** The oldest first, from the start of the round before this. */
    public List<Step> steps() {
        return Collections.unmodifiableList(steps);
    }

    /** Seats the computers at the roster's levels. */
    public RecordedGame with(Roster roster) {
        levels.putAll(roster.levels());
        return this;
    }

    /** Only for a computer. */
    public Level levelOf(Player player) {
        return levels.getOrDefault(player.name(), Level.MEDIUM);
    }

    /** The rounds that are over, as far back as the save knew them. */
    public List<PastRound> past() {
        return Collections.unmodifiableList(past);
    }

    public Optional<Refusal> play(Action action) {
        if (referee.refusalOf(action).isPresent()) {
            return referee.play(action);
        }
        Referee before = referee.copy();
        Phase phase = referee.phase();
        Player player = phase.player();
        referee.play(action);
        steps.add(new Step(
                before,
                roundStart,
                action,
                map().plantMarket().draws() != before.map().plantMarket().draws(),
                !referee.isOver() && referee.phase() == phase && phase.player() == player));
        if (map().round() != before.map().round()) {
            // Phase 1 has already run, but working the order out again changes nothing.
            roundStart = SaveLoadDirector.save(map());
            past.addAll(PastRound.of(before.map().round(), map()));
            steps.removeIf(step -> step.before().map().round() < map().round() - 1);
        }
        return Optional.empty();
    }

    /**
     * Takes back the last command if its turn goes on and it turned over no card, and says whether it could.
     *
     * @deprecated Use {@link #takeBack}.
     */
    @Deprecated
    public boolean undo() {
        boolean possible = !steps.isEmpty()
                && steps.get(steps.size() - 1).turnGoesOn()
                && !steps.get(steps.size() - 1).drew();
        if (possible) {
            takeBack(1);
        }
        return possible;
    }

    /** Takes back so many of the steps. The game then has a new map, with no observers. */
    public void takeBack(int count) {
        List<Step> taken = steps.subList(steps.size() - count, steps.size());
        referee = taken.get(0).before();
        roundStart = taken.get(0).roundStart();
        taken.clear();
        past.removeIf(stood -> stood.round() >= map().round());
    }

    public String save() {
        Stream<String> commands = steps.stream()
                .filter(step -> step.before().map().round() == map().round())
                .flatMap(step -> Action.Several.partsOf(step.action()).stream())
                .map(action -> "command " + ActionText.write(action));
        Stream<String> seats = map().seats().stream()
                .filter(player -> levelOf(player) != Level.MEDIUM)
                .map(player -> "level " + player.name() + ", " + Words.of(levelOf(player)));
        return SaveFile.write(
                Stream.of(roundStart.stream(), seats, past.stream().map(PastRound::statement), commands)
                        .flatMap(lines -> lines)
                        .toList());
    }
}
