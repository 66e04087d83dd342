package lineardom.othello.computer;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import lineardom.othello.rules.Square;
import lineardom.search.AlphaBeta;

/** A search of some of a position's moves that can be taken further and further: by plies, and then to the end. */
final class Inquiry {
    static final int LONGEST_GUESSED_LINE = 8;

    /** From so many empty squares, the end may be in sight. Games are decided here, so it has more work. */
    private static final int CRITICAL_FROM = 32;

    private static final int CRITICAL_FACTOR = 2;

    /** A rough search to the end costs about ten times one by plies that stops so far short of it. */
    private static final int NEARLY_TO_THE_END = 11;

    private final BitBoard board;
    private final int floor;
    private final Effort effort;
    private final Lookahead lookahead;
    private final RootSearch root;
    private final Solver solver;
    private Optional<Certainty> certainty = Optional.empty();
    private int move;
    private int value;

    /** If none of the moves is above the floor, which is in {@link Weights#DISC}s, the value is the floor. */
    Inquiry(BitBoard board, long moves, int floor, Tables tables, Effort effort) {
        this.board = board;
        this.floor = floor;
        this.effort = effort;
        this.lookahead = tables.lookahead(effort);
        this.root = new RootSearch(lookahead, board, moves, floor);
        this.solver = new Solver(board, tables, List.of(effort));
        deepenTo(1);
    }

    int plies() {
        return root.depth();
    }

    /** Empty until it has got to the end. */
    Optional<Certainty> certainty() {
        return certainty;
    }

    /** Deepens while the budget lasts, and once the end is in sight, searches to it with rising certainty. */
    void searchWithin(Expert.Budget budget) {
        int empties = board.empties();
        boolean unlimited = empties <= budget.exactFrom();
        long work = unlimited ? Long.MAX_VALUE : budget.work() * (empties <= CRITICAL_FROM ? CRITICAL_FACTOR : 1);
        effort.limitTo(work);
        // A step that is begun too late to finish is thrown away, so each has a share of the work to begin by.
        while (!isEndInSight(work) && plies() < Math.min(empties, budget.plies()) && effort.hasSpentUnder(work / 2)) {
            deepenTo(plies() + 1);
        }
        if (isEndInSight(work)) {
            for (Certainty next : unlimited ? List.of(Certainty.EXACT) : List.of(Certainty.values())) {
                if (effort.hasSpentUnder(work / 4)) {
                    toTheEnd(next);
                }
            }
        }
        effort.limitTo(Long.MAX_VALUE);
    }

    private boolean isEndInSight(long work) {
        return plies() >= board.empties() - NEARLY_TO_THE_END && effort.hasSpentUnder(work / 10);
    }

    void deepenTo(int plies) {
        AlphaBeta.Choice choice = root.deepenTo(plies);
        move = choice.move();
        value = choice.value();
    }

    /** The best move so far is tried first. A search that is stopped changes nothing. */
    void toTheEnd(Certainty wanted) {
        int[] moves = IntStream.concat(IntStream.of(move), Arrays.stream(root.moves()))
                .distinct()
                .toArray();
        Endgame.Solution found = solver.firstBest(
                moves, Math.round((float) value / Weights.DISC), Math.floorDiv(floor, Weights.DISC), wanted);
        if (!effort.isStopped()) {
            certainty = Optional.of(wanted);
            move = found.move().map(Square::index).orElse(move);
            value = Math.max(floor, found.margin() * Weights.DISC);
        }
    }

    /** Whether a move is within so many discs of the best by plies, which is far cheaper to know than its value. */
    boolean isWithin(double discs, Square other) {
        return other.index() == move
                || root.isAbove((int) (value - discs * Weights.DISC), other.index()) && !effort.isStopped();
    }

    boolean isExact() {
        return certainty.equals(Optional.of(Certainty.EXACT));
    }

    boolean isAboveFloor() {
        return value > floor;
    }

    /** How many plies the value looks ahead, which is all that are left after a search to the end. */
    int reach() {
        return certainty.isPresent() ? board.empties() : plies();
    }

    /** Only if a move is above the floor. */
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
            next = exact ? solver.moveThatKeeps(now, margin) : guessIn(now);
        }
        // An estimate knows nothing of unplayable squares, and may be more than the board can hold.
        int squares = Long.bitCount(~board.unplayable());
        double discs = Math.max(-squares, Math.min(squares, (double) value / Weights.DISC));
        return new Expert.Judgement(board, new Square(move), discs, reach(), exact, line);
    }

    private int guessIn(BitBoard position) {
        return certainty.isPresent()
                ? solver.knownMove(position)
                : lookahead.knownMove(position.own(), position.opposing(), 0);
    }
}
