package lineardom.othello.computer;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.BooleanSupplier;
import lineardom.othello.rules.Square;

/**
 * What {@code expert} makes of one position, in which the side to move has a move. It searches deeper while its work
 * lasts, and once the end is in sight, to the end with more and more certainty.
 */
public final class Expert {
    /** It is exact from here whatever that costs, unless it is in a hurry. */
    public static final int EXACT_FROM = 20;

    /** For one move of a game, in positions estimated. */
    static final long WORK = 1_800_000;

    /** Valuing one move may take this many times the work of finding the best. */
    private static final int MOST_FOR_ONE_MOVE = 4;

    private final BitBoard board;
    private final Budget budget;
    private final BooleanSupplier stop;
    private final Inquiry inquiry;
    private final Judgement best;

    /**
     * A move in a position, its value in discs for the mover, how far the search looked, and the play expected. The
     * line starts with the move, and leaves out passes.
     */
    public record Judgement(BitBoard position, Square move, double value, int plies, boolean exact, List<Square> line) {
        private Judgement turned(int symmetry) {
            List<Square> turned = line.stream()
                    .map(square -> new Square(BitBoard.turned(square.index(), symmetry)))
                    .toList();
            return new Judgement(position, turned.get(0), value, plies, exact, turned);
        }
    }

    /** How much a search may do: its work, the count of empty squares from which that has no limit, and its depth. */
    public record Budget(long work, int exactFrom, int plies) {
        public static final Budget USUAL = new Budget(WORK, EXACT_FROM);

        public Budget(long work, int exactFrom) {
            this(work, exactFrom, Limits.NONE.plies());
        }

        public Budget noDeeperThan(int most) {
            return new Budget(work, exactFrom, most);
        }
    }

    /** Searches at once. If {@code stop} says so it ends early, with the best that it has found. */
    public Expert(BitBoard board, Budget budget, BooleanSupplier stop) {
        this(board, budget, stop, Tables.sizedFor(board, budget.work()));
    }

    Expert(BitBoard board, Budget budget, BooleanSupplier stop, Tables tables) {
        this.board = board;
        this.budget = budget;
        this.stop = stop;
        this.inquiry = new Inquiry(board, board.moves(), RootSearch.NO_FLOOR, tables, new Effort(stop));
        inquiry.searchWithin(budget);
        this.best = inquiry.judgement();
    }

    public Judgement best() {
        return best;
    }

    /**
     * Of any legal move, searched as far as the best was, and never above it. Each has tables of its own, so that its
     * value does not depend on what was asked before.
     */
    public Judgement of(Square move) {
        // A selective search would value a mirror image of the best move a little differently.
        for (int symmetry = 0; symmetry < BitBoard.SYMMETRIES; symmetry++) {
            if (BitBoard.turned(best.move().index(), symmetry) == move.index()
                    && board.turned(symmetry).equals(board)) {
                return best.turned(symmetry);
            }
        }
        Effort effort = new Effort(stop);
        Inquiry alone = new Inquiry(
                board, 1L << move.index(), RootSearch.NO_FLOOR, Tables.sizedFor(board, budget.work()), effort);
        // A poor move can take far longer than the best one, as when that wipes the other side out at once.
        effort.limitTo(
                board.empties() <= budget.exactFrom()
                        ? Long.MAX_VALUE
                        : Math.max(WORK, budget.work()) * MOST_FOR_ONE_MOVE);
        alone.deepenTo(inquiry.plies());
        inquiry.certainty().ifPresent(alone::toTheEnd);
        effort.limitTo(Long.MAX_VALUE);
        Judgement found = alone.judgement();
        return new Judgement(
                board, move, Math.min(found.value(), best.value()), found.plies(), found.exact(), found.line());
    }

    /** Every legal move, the best first. */
    public List<Judgement> all() {
        return Arrays.stream(board.options())
                .parallel()
                .mapToObj(move -> of(new Square(move)))
                .sorted(Comparator.comparingDouble((Judgement judgement) -> -judgement.value())
                        .thenComparing(judgement -> !judgement.equals(best)))
                .toList();
    }

    boolean isWithin(double discs, Square move) {
        return inquiry.isWithin(discs, move);
    }
}
