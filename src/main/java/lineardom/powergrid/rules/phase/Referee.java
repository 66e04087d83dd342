package lineardom.powergrid.rules.phase;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Optional;
import lineardom.powergrid.rules.Action;
import lineardom.powergrid.rules.Dice;
import lineardom.powergrid.rules.GameMap;
import lineardom.powergrid.rules.Refusal;

/**
 * Runs a game of Power Grid, one action at a time. It holds the game's state and the {@link Phase} that is waiting for
 * a decision, refuses an action that breaks the rules, and carries out any other.
 */
public final class Referee {
    private final GameMap map;
    private Optional<Phase> phase;

    /** Begins at Phase 1 of the map's round. */
    public Referee(GameMap map) {
        this.map = map;
        this.phase = Optional.of(OrderPhase.begin(map));
    }

    private Referee(Referee other, GameMap copy) {
        this.map = copy;
        this.phase = other.phase.map(current -> current.copyFor(copy));
    }

    /** An independent copy of the game, with no observers. */
    public Referee copy() {
        return new Referee(this, map.copy());
    }

    /** Returns a copy with the unseen cards dealt afresh, so that a computer can look ahead without cheating. */
    public Referee imagined(Dice dice) {
        return new Referee(this, map.imagined(dice));
    }

    /** A copy of the game as it was just before the current auction was opened. */
    public Referee beforeTheAuction() {
        Referee before = copy();
        before.phase = before.phase.map(current -> current instanceof Bidding bidding ? bidding.auctions() : current);
        return before;
    }

    /** The actions that are allowed now. Only the least opening bid and the least raise are listed. */
    public List<Action> legalActions() {
        return phase.stream()
                .flatMap(current -> current.candidates().stream()
                        .filter(action -> current.refusalOf(action).isEmpty()))
                .toList();
    }

    public GameMap map() {
        return map;
    }

    public boolean isOver() {
        return phase.isEmpty();
    }

    /** The decision that is due. The game must not be over. */
    public Phase phase() {
        return phase.orElseThrow();
    }

    /** Says why the action is not allowed, or is empty if it is. It changes nothing. */
    public Optional<Refusal> refusalOf(Action action) {
        if (action instanceof Action.Several several) {
            return refusalOfList(several.actions());
        }
        return isOver() ? Refusal.because("the game is over") : phase().refusalOf(action);
    }

    /** Carries the action out for the player whose turn it is, or says why not and changes nothing. */
    public Optional<Refusal> play(Action action) {
        Optional<Refusal> refusal = refusalOf(action);
        if (refusal.isEmpty() && action instanceof Action.Several several) {
            several.actions().forEach(this::play);
        } else if (refusal.isEmpty()) {
            phase = phase().after(action);
        }
        return refusal;
    }

    /** Tries the list on a copy. A refusal names the item that failed and the items before it. */
    private Optional<Refusal> refusalOfList(List<Action> items) {
        Referee trial = copy();
        for (int i = 0; i < items.size(); i++) {
            Optional<Refusal> refusal = trial.play(items.get(i));
            if (refusal.isPresent()) {
                String earlier = items.stream().limit(i).map(Referee::nameOf).collect(joining(", "));
                return Refusal.because(nameOf(items.get(i)) + (i == 0 ? "" : " (after " + earlier + ")") + ": "
                        + refusal.get().reason() + (i == 0 ? "" : " by then") + "; so none of the list was done");
            }
        }
        return Optional.empty();
    }

    private static String nameOf(Action item) {
        if (item instanceof Action.Buy buy) {
            return buy.count() + " " + buy.resource();
        }
        return item instanceof Action.Build build ? build.city().name() : "the rest";
    }
}
