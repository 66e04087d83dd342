package lineardom.powergrid.setup;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import lineardom.console.TypedCommand;
import lineardom.io.TextFiles;
import lineardom.io.TextLines;
import lineardom.io.UserError;
import lineardom.powergrid.rules.Action;
import lineardom.powergrid.rules.GameMap;
import lineardom.powergrid.rules.Player;
import lineardom.powergrid.rules.Refusal;
import lineardom.powergrid.rules.phase.Phase;
import lineardom.powergrid.rules.phase.Referee;

/**
 * A game, with the table as it was at the start of this round and the commands given since. That record is what a save
 * holds, and replaying all but its last command is an undo, so neither has any state of its own to get wrong.
 */
public final class RecordedGame {
    private final List<String> commands = new ArrayList<>();
    private List<String> roundStart;
    private Referee referee;
    /** How many of the latest commands belong to the turn in hand, and turned over no card. */
    private int undoable;

    /** The map is at the start of a round. */
    public RecordedGame(GameMap map) {
        referee = new Referee(map);
        roundStart = SaveLoadDirector.save(map);
    }

    public static RecordedGame load(TextLines source) {
        Statements save = SaveFile.read(source);
        RecordedGame game = new RecordedGame(SaveLoadDirector.load(save));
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

    public Optional<Refusal> play(Action action) {
        int round = map().round();
        int draws = map().plantMarket().draws();
        Optional<Phase> before = referee.isOver() ? Optional.empty() : Optional.of(referee.phase());
        Optional<Player> player = before.map(Phase::player);
        Optional<Refusal> refusal = referee.play(action);
        if (refusal.isEmpty()) {
            commands.add("command " + ActionText.write(action));
            boolean sameTurn = !referee.isOver()
                    && referee.phase() == before.get()
                    && referee.phase().player() == player.get();
            undoable = sameTurn && map().plantMarket().draws() == draws ? undoable + 1 : 0;
            if (map().round() != round) {
                // Phase 1 has already run, but working the order out again changes nothing.
                roundStart = SaveLoadDirector.save(map());
                commands.clear();
            }
        }
        return refusal;
    }

    /** Takes back the last command, and says whether it could. The game then has a new map, with no observers. */
    public boolean undo() {
        if (undoable == 0) {
            return false;
        }
        commands.remove(commands.size() - 1);
        referee = load(TextFiles.of(save(), "undo")).referee;
        undoable--;
        return true;
    }

    public String save() {
        return SaveFile.write(
                Stream.concat(roundStart.stream(), commands.stream()).toList());
    }
}
