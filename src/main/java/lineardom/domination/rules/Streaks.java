package lineardom.domination.rules;

import java.util.Optional;

/**
 * Two plays in a row at a barred angle (or, under {@code end-on=invalid}, invalid) end the game, as do enough passes.
 */
public final class Streaks {
    private final Rules rules;
    private int faults;
    private int passes;

    public Streaks(Rules rules) {
        this.rules = rules;
    }

    public void count(Outcome outcome) {
        boolean counts =
                rules.endOn() == Rules.EndOn.INVALID ? outcome instanceof Fault : outcome instanceof Fault.BarredAngle;
        faults = counts ? faults + 1 : 0;
        passes = outcome instanceof Outcome.Passed ? passes + 1 : 0;
    }

    public int passes() {
        return passes;
    }

    public Optional<Ending> ending() {
        if (faults >= 2) {
            return Optional.of(Ending.TWO_FAULTS);
        }
        return passes >= rules.passesToEnd() ? Optional.of(Ending.PASSES) : Optional.empty();
    }
}
