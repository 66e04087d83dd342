package lineardom.othello.computer;

import java.util.List;

/** Counts the positions that the endgame solver visits. Unlike a time, this benchmark figure never varies. */
public final class SolverCount {
    private SolverCount() {}

    /** Solves on one thread, and counts the positions evaluated and those searched with 8 or more empty squares. */
    public static long positionsToSolve(BitBoard board) {
        NodeBudget nodeBudget = NodeBudget.unlimited();
        Solver.solveLarge(board, List.of(nodeBudget));
        return nodeBudget.positions();
    }
}
