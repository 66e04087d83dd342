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

/**
 * An immutable snapshot of a game, linked to the position before it and the action that led from there. The chain of
 * positions is the history that undo goes back through, and from which a save is written.
 */
public final class Position {
    private final Referee referee;
    private final RoundStart roundStart;

    /** This is null for the first position of a new or loaded game. */
    private final Position before;

    private final Action action;

    /** Whether the player who took the action is still in the same turn. */
    private final boolean turnGoesOn;

    /**
     * The start of a round: the save's lines that describe it, the earliest save format that can hold them, and how the
     * earlier rounds ended.
     */
    record RoundStart(List<String> saveLines, int format, List<PastRound> past) {
        static RoundStart of(GameMap map, List<PastRound> past) {
            boolean needsFormat2 = !past.isEmpty()
                    || !map.plantMarket().deck().removed().isEmpty()
                    || map.cities().stream().anyMatch(city -> city.place().isPresent());
            boolean needsFormat3 = !RuleChanges.statementsFor(map).isEmpty();
            return new RoundStart(SaveLoadDirector.save(map), needsFormat3 ? 3 : needsFormat2 ? 2 : 1, past);
        }
    }

    private Position(Referee referee, RoundStart roundStart, Position before, Action action, boolean turnGoesOn) {
        this.referee = referee;
        this.roundStart = roundStart;
        this.before = before;
        this.action = action;
        this.turnGoesOn = turnGoesOn;
    }

    static Position atTheStartOfARound(Referee game, List<PastRound> past) {
        return new Position(game.copy(), RoundStart.of(game.map(), past), null, null, false);
    }

    /** Returns the position that follows the action, which must be allowed. */
    public Position after(Action next) {
        Referee game = referee.copy();
        Phase phase = game.phase();
        Player player = phase.player();
        game.play(next);
        // A new round is recorded with its players already sorted. Loading sorts them again, to the same order.
        RoundStart now = game.map().round() == round()
                ? roundStart
                : RoundStart.of(
                        game.map(),
                        Stream.concat(roundStart.past().stream(), PastRound.of(round(), game.map()).stream())
                                .toList());
        boolean sameTurn = !game.isOver() && game.phase() == phase && phase.player() == player;
        return new Position(game, now, this, next, sameTurn);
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

    /** Tells whether no card has been drawn since the earlier position, nor any turn ended if {@code inOneTurn}. */
    public boolean hasNoDrawSince(Position earlier, boolean inOneTurn) {
        if (this == earlier) {
            return true;
        }
        boolean drewACard = draws() != before.draws();
        boolean leftTheTurn = inOneTurn && !turnGoesOn;
        return !drewACard && !leftTheTurn && before.hasNoDrawSince(earlier, inOneTurn);
    }

    Referee copyOfTheGame() {
        return referee.copy();
    }

    RoundStart roundStart() {
        return roundStart;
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
                position.before != null && position.before.roundStart == roundStart;
                position = position.before) {
            actions.addAll(0, Action.Several.partsOf(position.action));
        }
        return actions;
    }

    private int draws() {
        return referee.map().plantMarket().draws();
    }
}
