package lineardom.othello.computer;

import java.util.List;

/** The size of the solver's tree, which unlike its time is the same in every run. */
public final class SolverCount {
    private SolverCount() {}

    /** On one thread: the positions that it estimates, and those that it searches with 8 empty squares or more. */
    public static long positionsToSolve(BitBoard board) {
        Effort effort = Effort.unlimited();
        Solver.solveLarge(board, List.of(effort));
        return effort.positions();
    }
}
