package lineardom.othello.computer;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import lineardom.othello.rules.Square;
import lineardom.search.AlphaBeta;

/**
 * Decides how deep {@link Expert} and {@link GameAnalysis} search a position. It runs the midgame search by iterative
 * deepening while the budget lasts. If the end of the game comes within reach, it runs the {@link Solver} with rising
 * {@link Certainty}. It can be resumed, and always holds the result of its last finished step.
 */
final class IterativeSearch {
    static final int LONGEST_GUESSED_LINE = 8;

    /** From this many empty squares the end may be within reach. Games are decided here, so the budget is larger. */
    private static final int CRITICAL_FROM = 32;

    private static final int CRITICAL_FACTOR = 2;

    /** A rough search to the end costs about ten times a midgame search that stops this many plies short of it. */
    private static final int NEARLY_TO_THE_END = 11;

    private final BitBoard board;
    private final int floor;
    private final NodeBudget nodeBudget;
    private final MidgameSearch midgame;
    private final RootSearch root;
    private final Solver solver;
    private Optional<Certainty> certainty = Optional.empty();
    private int move;
    private int value;

    /**
     * Prepares to search only the given moves. Values up to {@code floor} (in units of 1/{@link Weights#DISC} disc) are
     * of no interest to the caller, so if no move is above it, the value is the floor.
     */
    IterativeSearch(BitBoard board, long moves, int floor, SearchTables tables, NodeBudget nodeBudget) {
        this.board = board;
        this.floor = floor;
        this.nodeBudget = nodeBudget;
        this.midgame = tables.midgame(nodeBudget);
        this.root = new RootSearch(midgame, board, moves, floor);
        this.solver = new Solver(board, tables, List.of(nodeBudget));
        deepenTo(1);
    }

    int plies() {
        return root.depth();
    }

    /** Returns the certainty of the last finished search to the end, or nothing if there has been none. */
    Optional<Certainty> certainty() {
        return certainty;
    }

    /** Deepens while the budget lasts, and once the end is in sight, searches to it with rising certainty. */
    void searchWithin(Expert.Budget budget) {
        int empties = board.empties();
        boolean unlimited = empties <= budget.exactFrom();
        long work = unlimited ? Long.MAX_VALUE : budget.work() * (empties <= CRITICAL_FROM ? CRITICAL_FACTOR : 1);
        int maxPlies = Math.min(empties, budget.plies());
        nodeBudget.limitTo(work);
        // An unfinished step is wasted, so a step starts only while enough of the budget is left.
        while (!isEndInSight(work) && plies() < maxPlies && nodeBudget.hasSpentUnder(work / 2)) {
            deepenTo(plies() + 1);
        }
        if (isEndInSight(work)) {
            for (Certainty next : unlimited ? List.of(Certainty.EXACT) : List.of(Certainty.values())) {
                if (nodeBudget.hasSpentUnder(work / 4)) {
                    toTheEnd(next);
                }
            }
        }
        nodeBudget.limitTo(Long.MAX_VALUE);
    }

    private boolean isEndInSight(long work) {
        return plies() >= board.empties() - NEARLY_TO_THE_END && nodeBudget.hasSpentUnder(work / 10);
    }

    void deepenTo(int plies) {
        AlphaBeta.Choice choice = root.deepenTo(plies);
        move = choice.move();
        value = choice.value();
    }

    /** Searches to the end of the game, trying the best move so far first. If it is stopped, it changes nothing. */
    void toTheEnd(Certainty wanted) {
        int[] moves = IntStream.concat(IntStream.of(move), Arrays.stream(root.moves()))
                .distinct()
                .toArray();
        Endgame.Solution found = solver.firstBest(
                moves, Math.round((float) value / Weights.DISC), Math.floorDiv(floor, Weights.DISC), wanted);
        if (!nodeBudget.isStopped()) {
            certainty = Optional.of(wanted);
            move = found.move().map(Square::index).orElse(move);
            value = Math.max(floor, found.margin() * Weights.DISC);
        }
    }

    /**
     * Returns whether the midgame search puts a move within the given number of discs of the best. That takes one
     * null-window search, which is far cheaper than finding the move's value.
     */
    boolean isWithin(double discs, Square other) {
        return other.index() == move
                || root.isAbove((int) (value - discs * Weights.DISC), other.index()) && !nodeBudget.isStopped();
    }

    boolean isExact() {
        return certainty.equals(Optional.of(Certainty.EXACT));
    }

    boolean isAboveFloor() {
        return value > floor;
    }

    /** Returns how many plies the value looks ahead. After a search to the end, that is every empty square. */
    int reach() {
        return certainty.isPresent() ? board.empties() : plies();
    }

    /** Returns the best move with its value and principal variation. Call it only if a move is above the floor. */
    Expert.Judgement judgement() {
        boolean exact = isExact();
        List<Square> line = new ArrayList<>();
        BitBoard now = board;
        int margin = value / Weights.DISC;
        for (int next = move; next != BitBoard.PASS && (exact || line.size() < LONGEST_GUESSED_LINE); ) {
            line.add(new Square(next));
            now = now.after(next);
            margin = now.moves() == 0 ? margin : -margin;
            now = now.moves() == 0 ? now.after(BitBoard.PASS) : now;
            next = exact ? solver.moveThatKeeps(now, margin) : expectedMoveIn(now);
        }
        // An estimate knows nothing of unplayable squares, and may be more than the board can hold.
        int squares = Long.bitCount(~board.unplayable());
        double discs = Math.max(-squares, Math.min(squares, (double) value / Weights.DISC));
        return new Expert.Judgement(board, new Square(move), discs, reach(), exact, line);
    }

    private int expectedMoveIn(BitBoard position) {
        return certainty.isPresent()
                ? solver.knownMove(position)
                : midgame.knownMove(position.own(), position.opposing(), 0);
    }
}
