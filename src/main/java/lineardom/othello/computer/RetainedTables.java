package lineardom.othello.computer;

import static java.util.stream.Collectors.toCollection;

import java.util.ArrayList;
import java.util.List;

/**
 * Keeps one side's transposition tables from move to move. A choice must depend only on the moves of the game, and not
 * on undos or loads. So the tables start afresh every few moves, and after an undo or a load the turns since that fresh
 * start are searched again.
 */
final class RetainedTables {
    /** Turns share their tables if their numbers of empty squares give the same quotient when divided by this. */
    private static final int RUN = 8;

    private final Expert.Budget budget;
    private List<BitBoard> searched = List.of();
    private SearchTables tables;

    RetainedTables(Expert.Budget budget) {
        this.budget = budget;
    }

    /** Searches the last of {@code turns}, which lists the positions in which this side has had to move. */
    Expert think(List<BitBoard> turns) {
        BitBoard now = turns.get(turns.size() - 1);
        List<BitBoard> run = turns.stream()
                .filter(turn -> turn.empties() / RUN == now.empties() / RUN && Long.bitCount(turn.moves()) > 1)
                .filter(turn -> !turn.equals(now))
                .collect(toCollection(ArrayList::new));
        if (run.isEmpty() || !run.equals(searched)) {
            tables = SearchTables.sizedFor(run.isEmpty() ? now : run.get(0), budget.work());
            run.forEach(turn -> new Expert(turn, budget, () -> false, tables));
        }
        Expert expert = new Expert(now, budget, () -> false, tables);
        run.add(now);
        searched = run;
        return expert;
    }
}
