package lineardom.othello.computer;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import lineardom.othello.rules.Square;
import lineardom.search.AlphaBeta;

/**
 * What {@code expert} makes of one position, in which the side to move has a move. It searches deeper while its work
 * lasts, and once the end is in sight, to the end with more and more certainty.
 */
public final class Expert {
    /** It is exact from here whatever that costs, unless it is in a hurry. */
    public static final int EXACT_FROM = 20;

    /** For one move of a game, in positions estimated. */
    public static final long WORK = 3_000_000;

    /** From so many empty squares, the end may be in sight. Games are decided here, so it has more work. */
    private static final int CRITICAL_FROM = 30;

    private static final int CRITICAL_FACTOR = 2;

    /** Past all but so many plies, a search to the end costs no more than one that estimates. */
    private static final int NEARLY_TO_THE_END = 11;

    private static final int MOST_TABLE_BITS = 19;
    private static final int LONGEST_LINE = 8;

    private final BitBoard board;
    private final Effort effort;
    private final Lookahead lookahead;
    private final RootSearch root;
    private final int tableBits;
    private Solver solver;
    private Certainty certainty;
    private Judgement best;

    /** A move, its value in discs for the mover, and the play that is expected from there, starting with it. */
    public record Judgement(Square move, double value, boolean exact, List<Square> line) {}

    /** How much a search may do: its work, and the count of empty squares from which it has no limit. */
    public record Budget(long work, int exactFrom) {
        public static final Budget USUAL = new Budget(WORK, EXACT_FROM);
    }

    /** Searches at once. If {@code stop} says so it ends early, with the best that it has found. */
    public Expert(BitBoard board, Budget budget, BooleanSupplier stop) {
        int empties = board.empties();
        long work = empties <= budget.exactFrom()
                ? Long.MAX_VALUE
                : budget.work() * (empties <= CRITICAL_FROM ? CRITICAL_FACTOR : 1);
        this.board = board;
        this.effort = new Effort(stop);
        this.tableBits =
                Math.max(8, Math.min(Math.min(MOST_TABLE_BITS, empties - 3), 60 - Long.numberOfLeadingZeros(work)));
        this.lookahead = new Lookahead(Weights.trained(), board.unplayable(), tableBits, effort);
        this.root = new RootSearch(lookahead, board);
        effort.limitTo(work);
        int deepest = empties <= CRITICAL_FROM - 4
                ? Math.max(1, empties - NEARLY_TO_THE_END - 2)
                : empties - NEARLY_TO_THE_END;
        AlphaBeta.Choice choice = root.deepenTo(1);
        // Each ply costs about as much as all before it, so one begun late would be thrown away.
        while (root.depth() < deepest && effort.spent() < work / 2 && !effort.isStopped()) {
            choice = root.deepenTo(root.depth() + 1);
        }
        best = estimated(choice.move(), choice.value());
        if (root.depth() >= deepest) {
            searchToTheEnd(work);
        }
        effort.limitTo(Long.MAX_VALUE);
    }

    public Judgement best() {
        return best;
    }

    /** Of any legal move, searched as far as the best was, and never above it. */
    public Judgement of(Square move) {
        if (move.equals(best.move())) {
            return best;
        }
        Judgement found = certainty == null
                ? estimated(move.index(), root.valueOf(move.index()))
                : solved(move.index(), -solver.margin(board.after(move.index()), (int) -best.value(), certainty));
        return new Judgement(move, Math.min(found.value(), best.value()), found.exact(), found.line());
    }

    /** Whether a move is within so many discs of the best, which is far cheaper to know than its value. */
    boolean isWithin(double discs, Square move) {
        int bar = (int) ((best.value() - discs) * Weights.DISC);
        return move.equals(best.move()) || certainty == null && root.isAbove(bar, move.index()) && !effort.isStopped();
    }

    /** Every legal move, the best first. */
    public List<Judgement> all() {
        return Arrays.stream(board.options())
                .mapToObj(move -> of(new Square(move)))
                .sorted(Comparator.comparingDouble((Judgement judgement) -> -judgement.value())
                        .thenComparing(judgement -> judgement != best))
                .toList();
    }

    private void searchToTheEnd(long work) {
        solver = new Solver(board, List.of(effort), tableBits);
        for (Certainty next : board.empties() <= EXACT_FROM && work == Long.MAX_VALUE
                ? List.of(Certainty.EXACT)
                : List.of(Certainty.values())) {
            Endgame.Solution found = toTheEnd(next);
            if (effort.isStopped()) {
                return;
            }
            certainty = next;
            best = solved(found.move().orElseThrow().index(), found.margin());
            if (effort.spent() > work / 2) {
                return;
            }
        }
    }

    /** The best move so far is tried first. */
    private Endgame.Solution toTheEnd(Certainty wanted) {
        int guess = (int) Math.round(best.value());
        if (wanted == Certainty.EXACT) {
            return solver.firstBest(
                    IntStream.concat(IntStream.of(best.move().index()), Arrays.stream(root.moves()))
                            .distinct()
                            .toArray(),
                    guess);
        }
        int margin = solver.margin(board, guess, wanted);
        int known = solver.knownMove(board);
        return new Endgame.Solution(Optional.of(known == BitBoard.PASS ? best.move() : new Square(known)), margin);
    }

    private Judgement estimated(int move, int value) {
        return new Judgement(
                new Square(move), (double) value / Weights.DISC, false, lineFrom(move, lookahead::knownMove));
    }

    private Judgement solved(int move, int margin) {
        return new Judgement(new Square(move), margin, certainty == Certainty.EXACT, lineFrom(move, solver::knownMove));
    }

    private List<Square> lineFrom(int first, ToIntFunction<BitBoard> known) {
        List<Square> line = new ArrayList<>();
        BitBoard now = board;
        for (int move = first; move != BitBoard.PASS && line.size() < LONGEST_LINE; move = known.applyAsInt(now)) {
            line.add(new Square(move));
            now = now.after(move);
            now = now.moves() == 0 ? now.after(BitBoard.PASS) : now;
        }
        return line;
    }
}
