package lineardom.othello.computer;

import static java.util.stream.Collectors.toCollection;

import java.util.ArrayList;
import java.util.List;

/**
 * Lets one side's searches keep their tables from move to move. A choice must follow from the game alone, however the
 * game got here, so the tables start afresh every few moves, and after an undo or a load those few are searched again.
 */
final class Memory {
    /** Turns share their tables while their counts of empty squares lie in one run of so many. */
    private static final int RUN = 8;

    private final Expert.Budget budget;
    private List<BitBoard> searched = List.of();
    private Tables tables;

    Memory(Expert.Budget budget) {
        this.budget = budget;
    }

    /** The positions in which this side has had to move, ending with the one to search. */
    Expert think(List<BitBoard> turns) {
        BitBoard now = turns.get(turns.size() - 1);
        List<BitBoard> run = turns.stream()
                .filter(turn -> turn.empties() / RUN == now.empties() / RUN && Long.bitCount(turn.moves()) > 1)
                .filter(turn -> !turn.equals(now))
                .collect(toCollection(ArrayList::new));
        if (run.isEmpty() || !run.equals(searched)) {
            tables = Tables.sizedFor(run.isEmpty() ? now : run.get(0), budget.work());
            run.forEach(turn -> new Expert(turn, budget, () -> false, tables));
        }
        Expert expert = new Expert(now, budget, () -> false, tables);
        run.add(now);
        searched = run;
        return expert;
    }
}
