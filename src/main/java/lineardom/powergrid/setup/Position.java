package lineardom.powergrid.setup;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import lineardom.powergrid.rules.Action;
import lineardom.powergrid.rules.GameMap;
import lineardom.powergrid.rules.Player;
import lineardom.powergrid.rules.phase.Phase;
import lineardom.powergrid.rules.phase.Referee;

/** An immutable snapshot of a game, linked to the position before it and the action that led from there. */
public final class Position {
    private final Referee referee;
    private final Round round;

    /** This is null for the first position of a new or loaded game. */
    private final Position before;

    private final Action action;
    private final boolean turnGoesOn;

    /**
     * The start of a round: the save's lines that describe it, the earliest save format that can hold them, and how the
     * earlier rounds ended.
     */
    record Round(List<String> table, int format, List<PastRound> past) {
        static Round of(GameMap map, List<PastRound> past) {
            boolean needsFormat2 = !past.isEmpty()
                    || !map.plantMarket().deck().removed().isEmpty()
                    || map.cities().stream().anyMatch(city -> city.place().isPresent());
            boolean needsFormat3 = !RuleChanges.statementsFor(map).isEmpty();
            return new Round(SaveLoadDirector.save(map), needsFormat3 ? 3 : needsFormat2 ? 2 : 1, past);
        }
    }

    private Position(Referee referee, Round round, Position before, Action action, boolean turnGoesOn) {
        this.referee = referee;
        this.round = round;
        this.before = before;
        this.action = action;
        this.turnGoesOn = turnGoesOn;
    }

    static Position atTheStartOfARound(Referee game, List<PastRound> past) {
        return new Position(game.copy(), Round.of(game.map(), past), null, null, false);
    }

    /** The action must be allowed. */
    public Position after(Action next) {
        Referee game = referee.copy();
        Phase phase = game.phase();
        Player player = phase.player();
        game.play(next);
        // Phase 1 has already run in a new round, but working the order out again changes nothing.
        Round now = game.map().round() == round()
                ? round
                : Round.of(
                        game.map(),
                        Stream.concat(round.past().stream(), PastRound.of(round(), game.map()).stream())
                                .toList());
        return new Position(game, now, this, next, !game.isOver() && game.phase() == phase && phase.player() == player);
    }

    /** All the positions from the first to this one, in order. */
    public List<Position> line() {
        List<Position> line = new ArrayList<>();
        for (Position position = this; position != null; position = position.before) {
            line.add(position);
        }
        Collections.reverse(line);
        return line;
    }

    public int round() {
        return referee.map().round();
    }

    public boolean followsAPerson() {
        return before != null && before.referee.phase().player().kind() == Player.Kind.HUMAN;
    }

    /**
     * Whether no card has been drawn since the earlier position and, if {@code inOneTurn} is set, no turn has ended.
     */
    public boolean followsQuietly(Position earlier, boolean inOneTurn) {
        if (this == earlier) {
            return true;
        }
        boolean drewACard = draws() != before.draws();
        boolean leftTheTurn = inOneTurn && !turnGoesOn;
        return !drewACard && !leftTheTurn && before.followsQuietly(earlier, inOneTurn);
    }

    Referee copyOfTheGame() {
        return referee.copy();
    }

    Round start() {
        return round;
    }

    Action action() {
        return action;
    }

    boolean turnGoesOn() {
        return turnGoesOn;
    }

    /** The actions of this round so far, in order. */
    List<Action> actions() {
        List<Action> actions = new ArrayList<>();
        for (Position position = this;
                position.before != null && position.before.round == round;
                position = position.before) {
            actions.addAll(0, Action.Several.partsOf(position.action));
        }
        return actions;
    }

    private int draws() {
        return referee.map().plantMarket().draws();
    }
}
