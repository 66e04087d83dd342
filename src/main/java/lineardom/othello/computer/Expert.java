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

    /** From so many empty squares, the end may be in sight. Games are decided here, so it has more work. */
    private static final int CRITICAL_FROM = 32;

    private static final int CRITICAL_FACTOR = 2;

    /** A rough search to the end costs about ten times one by plies that stops so far short of it. */
    private static final int NEARLY_TO_THE_END = 11;

    private final BitBoard board;
    private final Budget budget;
    private final BooleanSupplier stop;
    private final Inquiry inquiry;
    private final Judgement best;

    /** A move, its value in discs for the mover, how far it looked, and the play expected, starting with the move. */
    public record Judgement(Square move, double value, int plies, boolean exact, List<Square> line) {
        private Judgement turned(int symmetry) {
            List<Square> turned = line.stream()
                    .map(square -> new Square(BitBoard.turned(square.index(), symmetry)))
                    .toList();
            return new Judgement(turned.get(0), value, plies, exact, turned);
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
        int empties = board.empties();
        boolean unlimited = empties <= budget.exactFrom();
        long work = unlimited ? Long.MAX_VALUE : budget.work() * (empties <= CRITICAL_FROM ? CRITICAL_FACTOR : 1);
        Effort effort = new Effort(stop);
        this.board = board;
        this.budget = budget;
        this.stop = stop;
        this.inquiry = new Inquiry(board, board.moves(), tables, effort);
        effort.limitTo(work);
        // A step that is begun too late to finish is thrown away, so each has a share of the work to begin by.
        while (!isEndInSight(work, effort)
                && inquiry.plies() < Math.min(empties, budget.plies())
                && effort.hasSpentUnder(work / 2)) {
            inquiry.deepenTo(inquiry.plies() + 1);
        }
        if (isEndInSight(work, effort)) {
            for (Certainty next : unlimited ? List.of(Certainty.EXACT) : List.of(Certainty.values())) {
                if (effort.hasSpentUnder(work / 4)) {
                    inquiry.toTheEnd(next);
                }
            }
        }
        effort.limitTo(Long.MAX_VALUE);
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
        Inquiry alone = new Inquiry(board, 1L << move.index(), Tables.sizedFor(board, budget.work()), new Effort(stop));
        alone.deepenTo(inquiry.plies());
        inquiry.certainty().ifPresent(alone::toTheEnd);
        Judgement found = alone.judgement();
        return new Judgement(move, Math.min(found.value(), best.value()), found.plies(), found.exact(), found.line());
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

    private boolean isEndInSight(long work, Effort effort) {
        return inquiry.plies() >= board.empties() - NEARLY_TO_THE_END && effort.hasSpentUnder(work / 10);
    }

    boolean isWithin(double discs, Square move) {
        return inquiry.isWithin(discs, move);
    }

    /** How far such a value commonly is from that of a search half as deep. A smaller loss may be no loss. */
    public double noise() {
        int plies = inquiry.plies();
        Spreads spreads = Network.of(board.unplayable()).weights().spreads();
        int spread = spreads.between(board.empties(), plies, plies / 2);
        return best.exact() ? 0 : (double) spread / Weights.DISC;
    }
}
