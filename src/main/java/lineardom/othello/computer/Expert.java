package lineardom.othello.computer;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.BooleanSupplier;
import lineardom.othello.rules.Square;

/**
 * The analysis of one position by {@code expert}, the strongest computer level. Hints and reviews use it too. The
 * constructor runs the search, {@link #best} returns its result, and {@link #of} and {@link #all} value the other
 * moves. The side to move must have a legal move.
 */
public final class Expert {
    /** With this many empty squares or fewer, the search is exact at any cost, unless its time is limited. */
    public static final int EXACT_FROM = 20;

    /** This is the budget for one move of a game, in evaluated positions. */
    static final long WORK = 1_800_000;

    /** Valuing one move may take this many times the work of finding the best. */
    private static final int ONE_MOVE_WORK_FACTOR = 4;

    private final BitBoard board;
    private final Budget budget;
    private final BooleanSupplier stop;
    private final IterativeSearch search;
    private final Judgement best;

    /**
     * A move with its value, which is the mover's expected final lead in discs. {@code plies} is the search's depth,
     * and {@code line} is the principal variation, which starts with the move and leaves out passes.
     */
    public record Judgement(BitBoard position, Square move, double value, int plies, boolean exact, List<Square> line) {
        private Judgement turned(int symmetry) {
            List<Square> turned = line.stream()
                    .map(square -> new Square(BitBoard.turned(square.index(), symmetry)))
                    .toList();
            return new Judgement(position, turned.get(0), value, plies, exact, turned);
        }
    }

    /**
     * The limits of a search: {@code work} in evaluated positions, and {@code plies} in depth. With {@code exactFrom}
     * empty squares or fewer, the work is unlimited.
     */
    public record Budget(long work, int exactFrom, int plies) {
        public static final Budget USUAL = new Budget(WORK, EXACT_FROM);

        public Budget(long work, int exactFrom) {
            this(work, exactFrom, Limits.NONE.plies());
        }

        public Budget noDeeperThan(int most) {
            return new Budget(work, exactFrom, most);
        }
    }

    /** Runs the search. If {@code stop} returns true, it ends early with the best move found so far. */
    public Expert(BitBoard board, Budget budget, BooleanSupplier stop) {
        this(board, budget, stop, SearchTables.sizedFor(board, budget.work()));
    }

    Expert(BitBoard board, Budget budget, BooleanSupplier stop, SearchTables tables) {
        this.board = board;
        this.budget = budget;
        this.stop = stop;
        this.search = new IterativeSearch(board, board.moves(), RootSearch.NO_FLOOR, tables, new NodeBudget(stop));
        search.searchWithin(budget);
        this.best = search.judgement();
    }

    public Judgement best() {
        return best;
    }

    /**
     * Values any legal move, searching it as deep as the best move and never rating it higher. Each call has its own
     * tables, so that the value does not depend on earlier calls.
     */
    public Judgement of(Square move) {
        // A selective search would value a mirror image of the best move a little differently.
        for (int symmetry = 0; symmetry < BitBoard.SYMMETRIES; symmetry++) {
            if (BitBoard.turned(best.move().index(), symmetry) == move.index()
                    && board.turned(symmetry).equals(board)) {
                return best.turned(symmetry);
            }
        }
        NodeBudget nodeBudget = new NodeBudget(stop);
        IterativeSearch alone = new IterativeSearch(
                board,
                1L << move.index(),
                RootSearch.NO_FLOOR,
                SearchTables.sizedFor(board, budget.work()),
                nodeBudget);
        // A poor move can take far longer than the best one, as when that wipes the other side out at once.
        nodeBudget.limitTo(
                board.empties() <= budget.exactFrom()
                        ? Long.MAX_VALUE
                        : Math.max(WORK, budget.work()) * ONE_MOVE_WORK_FACTOR);
        alone.deepenTo(search.plies());
        search.certainty().ifPresent(alone::toTheEnd);
        nodeBudget.limitTo(Long.MAX_VALUE);
        Judgement found = alone.judgement();
        return new Judgement(
                board, move, Math.min(found.value(), best.value()), found.plies(), found.exact(), found.line());
    }

    /** Values every legal move, and lists the best first. */
    public List<Judgement> all() {
        return Arrays.stream(board.options())
                .parallel()
                .mapToObj(move -> of(new Square(move)))
                .sorted(Comparator.comparingDouble((Judgement judgement) -> -judgement.value())
                        .thenComparing(judgement -> !judgement.equals(best)))
                .toList();
    }

    /** Tells whether the move is worth at most the given number of discs less than the best move. */
    boolean isWithin(double discs, Square move) {
        return search.isWithin(discs, move);
    }
}
