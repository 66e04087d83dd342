package lineardom.othello.computer;

import static java.util.stream.Collectors.toCollection;

import java.util.ArrayList;
import java.util.List;

/**
 * Lets {@code expert} reuse one side's transposition tables from move to move, which saves work. Its choice must still
 * depend only on the moves of the game, and not on whether the user undid a move or loaded a save. So the tables start
 * afresh for each group of a few turns, and after an undo or a load the group's earlier turns are searched again.
 */
final class RetainedTables {
    /** Turns are grouped by their number of empty squares: 0 to 7, 8 to 15, and so on. */
    private static final int EMPTIES_PER_GROUP = 8;

    private final Expert.Budget budget;
    private List<BitBoard> searched = List.of();
    private SearchTables tables;

    RetainedTables(Expert.Budget budget) {
        this.budget = budget;
    }

    /** Searches the last of {@code turns}, which lists the positions in which this side has had to move. */
    Expert analyse(List<BitBoard> turns) {
        BitBoard now = turns.get(turns.size() - 1);
        List<BitBoard> group = turns.stream()
                .filter(turn -> turn.empties() / EMPTIES_PER_GROUP == now.empties() / EMPTIES_PER_GROUP)
                .filter(turn -> Long.bitCount(turn.moves()) > 1 && !turn.equals(now))
                .collect(toCollection(ArrayList::new));
        if (group.isEmpty() || !group.equals(searched)) {
            tables = SearchTables.sizedFor(group.isEmpty() ? now : group.get(0), budget.work());
            group.forEach(turn -> new Expert(turn, budget, () -> false, tables));
        }
        Expert expert = new Expert(now, budget, () -> false, tables);
        group.add(now);
        searched = group;
        return expert;
    }
}
