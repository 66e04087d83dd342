package lineardom.othello.computer;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import lineardom.othello.rules.Square;

/**
 * Finds a best move and the exact margin (the mover's final lead in discs) of an endgame, for {@code othello solve}
 * and for the strongest computer player. It runs {@link EndgameSearch} on one thread or many. Quick, pruned searches
 * predict the margin and fill the transposition table, and MTD(f), a series of null-window searches, then proves it.
 */
public final class Solver {
    /** Up to this many empty squares, loading the weights and starting threads would take longer than the search. */
    public static final int SMALL = 17;

    private static final int MIDGAME_TABLE_BITS = 17;
    private static final int MAX_TABLE_BITS = 23;

    private final BitBoard root;
    private final EndgameTable table;
    private final List<EndgameSearch> searches;
    private final List<NodeBudget> nodeBudgets;

    /** The solver uses one thread for each budget. The side to move at the root must have a move. */
    Solver(BitBoard root, SearchTables tables, List<NodeBudget> nodeBudgets) {
        this.root = root;
        this.table = tables.endgameTable();
        this.nodeBudgets = nodeBudgets;
        this.searches = nodeBudgets.stream()
                .map(nodeBudget ->
                        new EndgameSearch(table, tables.midgame(nodeBudget), nodeBudget, nodeBudgets.size() > 1))
                .toList();
    }

    /**
     * Solves any position, and calls {@code tick} now and then. Neither the margin nor the move depends on the number
     * of threads.
     */
    public static Endgame.Solution solve(BitBoard board, int threads, Runnable tick) {
        if (board.empties() <= SMALL || board.isOver()) {
            return Endgame.solve(board, tick);
        }
        if (board.moves() == 0) {
            return new Endgame.Solution(
                    Optional.empty(),
                    -solve(board.after(BitBoard.PASS), threads, tick).margin());
        }
        return solveLarge(board, threads, tick);
    }

    static Endgame.Solution solveLarge(BitBoard board, int threads, Runnable tick) {
        BooleanSupplier tickWithoutStopping = () -> {
            tick.run();
            return false;
        };
        // More threads than cores would only wait their turn.
        int useful = Math.min(threads, Math.max(2, Runtime.getRuntime().availableProcessors()));
        return solveLarge(
                board,
                Stream.generate(() -> new NodeBudget(tickWithoutStopping))
                        .limit(useful)
                        .toList());
    }

    static Endgame.Solution solveLarge(BitBoard board, List<NodeBudget> nodeBudgets) {
        // The endgame table, at 32 bytes for each bucket, takes up to a third of the memory.
        int bitsThatFit = 63 - Long.numberOfLeadingZeros(Runtime.getRuntime().maxMemory() / 3 / 32);
        SearchTables tables = SearchTables.of(
                board, MIDGAME_TABLE_BITS, Math.min(Math.min(MAX_TABLE_BITS, bitsThatFit), board.empties() - 5));
        Solver solver = new Solver(board, tables, nodeBudgets);
        RootSearch estimate = new RootSearch(tables.midgame(nodeBudgets.get(0)), board);
        int margin = Math.round((float) estimate.deepenTo(board.empties() / 2).value() / Weights.DISC);
        // The pruned searches leave the likely margin, and in the table the likely best move of each position.
        for (Certainty certainty : List.of(Certainty.ROUGH, Certainty.LIKELY)) {
            margin = solver.margin(board, margin, certainty);
        }
        return solver.firstBest(estimate.moves(), margin, -EndgameTable.UNBOUNDED, Certainty.EXACT);
    }

    /** Finds the margin of the root, or of a position after it, by MTD(f) from the given guess. */
    private int margin(BitBoard board, int guess, Certainty certainty) {
        // A margin has the parity of the number of playable squares, so values of the other parity are skipped.
        int parity = Long.bitCount(~root.unplayable()) & 1;
        int lower = -EndgameTable.UNBOUNDED;
        int upper = EndgameTable.UNBOUNDED;
        for (int value = guess + ((guess + parity) & 1);
                lower < upper && !nodeBudgets.get(0).isStopped(); ) {
            int alpha = value == lower ? value : value - 1;
            value = nullWindowSearch(board, alpha, certainty);
            // The exception is a tie, which may leave squares empty.
            int step = value == 0 ? 0 : (value + parity) & 1;
            value += value > alpha ? step : -step;
            lower = value > alpha ? value : lower;
            upper = value > alpha ? upper : value;
        }
        return lower;
    }

    /** Returns the best move that the table holds for the position, or else a pass. */
    int knownMove(BitBoard board) {
        return EndgameTable.move(table.find(BitBoard.key(board.own(), board.opposing()), board.empties()));
    }

    /**
     * Returns a move that achieves the position's exact margin, or a pass if there is none or the search is stopped.
     */
    int moveThatKeeps(BitBoard board, int margin) {
        return IntStream.concat(IntStream.of(knownMove(board)), Arrays.stream(board.options()))
                .filter(move -> move != BitBoard.PASS
                        && -nullWindowSearch(board.after(move), -margin, Certainty.EXACT) >= margin
                        && !nodeBudgets.get(0).isStopped())
                .findFirst()
                .orElse(BitBoard.PASS);
    }

    /**
     * Finds the best margin, and the first of the given moves that achieves it. If the guess is right, each other move
     * needs one null-window search, to show that an earlier move falls short of the guess or that a later one does no
     * better. If all fall short, it starts again from a lower guess. If no move is above the floor, the solution has
     * no move, and its margin is the floor.
     */
    Endgame.Solution firstBest(int[] moves, int guess, int floor, Certainty certainty) {
        Optional<Square> best = Optional.empty();
        int toBeat = Math.max(floor, guess - 1);
        int highestBound = -EndgameTable.UNBOUNDED;
        for (int move : moves) {
            int bound = -nullWindowSearch(root.after(move), -toBeat - 1, certainty);
            if (bound > toBeat) {
                toBeat = -margin(root.after(move), -bound, certainty);
                best = Optional.of(new Square(move));
            }
            highestBound = Math.max(highestBound, bound);
        }
        return best.isPresent() || toBeat == floor || nodeBudgets.get(0).isStopped()
                ? new Endgame.Solution(best, toBeat)
                : firstBest(moves, highestBound, floor, certainty);
    }

    /** Tests whether the margin is above alpha. The other threads help the first through the shared table. */
    private int nullWindowSearch(BitBoard board, int alpha, Certainty certainty) {
        return searches.parallelStream()
                .map(search -> search.search(board, alpha, certainty))
                .toList()
                .get(0);
    }
}
