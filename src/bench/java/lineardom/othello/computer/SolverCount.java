package lineardom.othello.computer;

import java.util.List;

/** Counts the nodes of the solver's tree, which unlike its time is the same in every run. */
public final class SolverCount {
    private SolverCount() {}

    /** Solves on one thread, and counts the positions evaluated and those searched with 8 or more empty squares. */
    public static long positionsToSolve(BitBoard board) {
        NodeBudget nodeBudget = NodeBudget.unlimited();
        Solver.solveLarge(board, List.of(nodeBudget));
        return nodeBudget.positions();
    }
}
