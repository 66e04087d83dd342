package lineardom.domination.rules;

import java.util.Optional;

/** Watches for the run of passes, or the invalid play by each player (see {@link Rules.EndOn}), that ends a game. */
public final class Streaks {
    private final Rules rules;

    /** This tells, for X and for O, whether they have made an invalid play that still counts toward ending the game. */
    private final boolean[] faulted;

    private int plays;
    private int passes;

    public Streaks(Rules rules) {
        this.rules = rules;
        this.faulted = new boolean[2];
    }

    Streaks(Streaks other) {
        this.rules = other.rules;
        this.faulted = other.faulted.clone();
        this.plays = other.plays;
        this.passes = other.passes;
    }

    /** Records the outcome of the next play. It must be called for every play, in order. */
    public void count(Outcome outcome) {
        int player = Player.ofPlay(++plays).ordinal();
        boolean counts = rules.countsEveryFault() ? outcome instanceof Fault : outcome instanceof Fault.BarredAngle;
        // Turns alternate, so two faults in a row means that each player's latest play was one.
        faulted[player] = counts || faulted[player] && rules.endsOnAFaultByEach();
        passes = outcome instanceof Outcome.Passed ? passes + 1 : 0;
    }

    public int passes() {
        return passes;
    }

    public Optional<Ending> ending() {
        if (faulted[0] && faulted[1] && rules.endOn() != Rules.EndOn.NEVER) {
            return Optional.of(Ending.TWO_FAULTS);
        }
        return passes >= rules.passesToEnd() ? Optional.of(Ending.PASSES) : Optional.empty();
    }
}
