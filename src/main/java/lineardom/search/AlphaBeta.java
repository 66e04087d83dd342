package lineardom.search;

import static lineardom.search.TranspositionTable.INFINITY;
import static lineardom.search.TranspositionTable.MAX_DEPTH;
import static lineardom.search.TranspositionTable.MISSING;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.LongConsumer;

/**
 * Finds the best move in any two-player game that implements {@link Searchable}. It is a negamax alpha-beta search with
 * principal variation search, iterative deepening and a transposition table. {@link #deepen} chooses a computer
 * player's move within a budget, and {@link #solve} finds the exact result. A budget is counted in the game's own units
 * of work and not in time, so a search gives the same answer on every machine.
 */
public final class AlphaBeta {
    private static final int NO_MOVE = -1;
    private static final int REPORT_EVERY = 1 << 12;

    private final Searchable game;
    private final TranspositionTable table;
    private LongConsumer progress = count -> {};
    private BooleanSupplier stop = () -> false;
    private long workLimit = Long.MAX_VALUE;
    private long positionLimit = Long.MAX_VALUE;
    private long positions;
    private boolean stopped;
    private volatile boolean stopCalled;

    /** This tells whether the search has relied on an evaluation at its depth limit, so that its value is not exact. */
    private boolean estimated;

    private Choice best;

    /** A move, and its value for the side that makes it. */
    public record Choice(int move, int value) {}

    /** The game must not be over. */
    public AlphaBeta(Searchable game, TranspositionTable table) {
        this.game = game;
        this.table = table;
    }

    /**
     * Searches by iterative deepening. It reaches {@code leastDepth} whatever that costs, and then goes deeper until
     * the budget of {@code work} is spent or the value is exact.
     */
    public Choice deepen(int leastDepth, long work) {
        return deepen(leastDepth, work, () -> false);
    }

    /** Deepens in the same way, but returns the best move so far soon after {@code toldToStop} becomes true. */
    public Choice deepen(int leastDepth, long work, BooleanSupplier toldToStop) {
        stop = toldToStop;
        estimated = true;
        for (int depth = 1; depth <= leastDepth || isWorthSearching(depth, work); depth++) {
            workLimit = depth <= leastDepth ? Long.MAX_VALUE : work;
            estimated = false;
            searchRoot(depth);
        }
        return best;
    }

    /** Each iteration costs more than all before it, so one begun with half the work spent would not finish. */
    private boolean isWorthSearching(int depth, long work) {
        boolean canImprove = estimated && depth < MAX_DEPTH;
        return canImprove && !stopped && game.work() < work / 2;
    }

    /**
     * Searches to the end of the game, reporting the count of positions as it goes. The result is empty if that count
     * passes {@code mostPositions}.
     */
    public Optional<Choice> solve(long mostPositions, LongConsumer report) {
        positionLimit = mostPositions;
        progress = report;
        searchRoot(MAX_DEPTH);
        return stopped ? Optional.empty() : Optional.of(best);
    }

    /**
     * Ends the search soon, with the best move found so far. Any thread may call this.
     *
     * @deprecated Use {@link #deepen(int, long, BooleanSupplier)}.
     */
    @Deprecated
    public void stop() {
        stopCalled = true;
    }

    /** Returns up to {@code most} moves of the principal variation: the last best move and the expected replies. */
    public List<Integer> line(int most) {
        List<Integer> line = new ArrayList<>();
        for (int move = best.move(); move != NO_MOVE && line.size() < most; ) {
            line.add(move);
            game.make(move);
            long known = game.isOver() ? MISSING : table.find(game.key());
            move = known == MISSING ? NO_MOVE : TranspositionTable.move(known);
        }
        line.forEach(move -> game.unmake());
        return line;
    }

    public long positions() {
        return positions;
    }

    private void searchRoot(int depth) {
        int[] moves = game.moves(MAX_DEPTH);
        int first = best == null ? moves[0] : best.move();
        int alpha = -INFINITY;
        // Index -1 stands for the first move, which is then skipped when the list reaches it.
        for (int i = -1; i < moves.length; i++) {
            if (i >= 0 && moves[i] == first) {
                continue;
            }
            int move = i < 0 ? first : moves[i];
            int value = valueOf(move, depth, alpha, INFINITY, i < 0);
            if (stopped) {
                return;
            }
            // The previous iteration's best move goes first, so an unfinished iteration can only improve on it.
            if (value > alpha) {
                alpha = value;
                best = new Choice(move, value);
            }
        }
    }

    /** Searches any move but the first with a null window, and again with a wide one only if it beats alpha. */
    private int valueOf(int move, int depth, int alpha, int beta, boolean first) {
        game.make(move);
        int value = -search(depth - 1, first ? -beta : -alpha - 1, -alpha);
        if (!first && value > alpha && value < beta) {
            value = -search(depth - 1, -beta, -value + 1);
        }
        game.unmake();
        return value;
    }

    private int search(int depth, int alpha, int beta) {
        if (++positions % REPORT_EVERY == 0) {
            progress.accept(positions);
            stopped |= best != null && stop.getAsBoolean();
        }
        if (game.isOver()) {
            return game.value();
        }
        if (depth == 0) {
            estimated = true;
            return game.value();
        }
        stopped |= stopCalled || positions > positionLimit || game.work() > workLimit;
        if (stopped) {
            return 0;
        }
        long key = game.key();
        long known = table.find(key);
        if (known == MISSING) {
            return searchMoves(key, NO_MOVE, depth, alpha, beta);
        }
        int lower = TranspositionTable.lower(known);
        int upper = TranspositionTable.upper(known);
        int knownDepth = TranspositionTable.depth(known);
        boolean boundsDecide = lower >= beta || upper <= alpha || lower == upper;
        if (knownDepth >= depth && boundsDecide) {
            estimated |= knownDepth < MAX_DEPTH;
            return lower >= beta ? lower : upper;
        }
        return searchMoves(key, TranspositionTable.move(known), depth, alpha, beta);
    }

    private int searchMoves(long key, int knownMove, int depth, int alpha, int beta) {
        boolean estimatedElsewhere = estimated;
        estimated = false;
        int bestMove = knownMove;
        int bestValue = knownMove == NO_MOVE ? -INFINITY : valueOf(knownMove, depth, alpha, beta, true);
        // Ordering moves is the costly part of a position, and a cutoff by the table's move often avoids it.
        int[] moves = bestValue < beta ? game.moves(depth) : new int[0];
        for (int i = 0; i < moves.length && bestValue < beta && !stopped; i++) {
            if (moves[i] != knownMove) {
                int value = valueOf(moves[i], depth, Math.max(alpha, bestValue), beta, bestMove == NO_MOVE);
                if (value > bestValue) {
                    bestValue = value;
                    bestMove = moves[i];
                }
            }
        }
        if (!stopped) {
            // A result that relies on no estimate holds at every depth, so it is stored with the greatest depth.
            table.store(key, estimated ? depth : MAX_DEPTH, alpha, beta, bestValue, bestMove);
        }
        estimated |= estimatedElsewhere;
        return bestValue;
    }
}
