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
    private static final int LONGEST_GUESSED_LINE = 8;

    private final BitBoard board;
    private final Effort effort;
    private final Lookahead lookahead;
    private final RootSearch root;
    private final Solver solver;
    private Optional<Certainty> certainty = Optional.empty();
    private int move;
    private int value;

    Inquiry(BitBoard board, long moves, Tables tables, Effort effort) {
        this.board = board;
        this.effort = effort;
        this.lookahead = tables.lookahead(effort);
        this.root = new RootSearch(lookahead, board, moves);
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
        Endgame.Solution found = solver.firstBest(moves, Math.round((float) value / Weights.DISC), wanted);
        if (!effort.isStopped()) {
            certainty = Optional.of(wanted);
            move = found.move().orElseThrow().index();
            value = found.margin() * Weights.DISC;
        }
    }

    /** Whether a move is within so many discs of the best by plies, which is far cheaper to know than its value. */
    boolean isWithin(double discs, Square other) {
        return other.index() == move
                || root.isAbove((int) (value - discs * Weights.DISC), other.index()) && !effort.isStopped();
    }

    Expert.Judgement judgement() {
        boolean exact = certainty.equals(Optional.of(Certainty.EXACT));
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
        return new Expert.Judgement(
                new Square(move),
                (double) value / Weights.DISC,
                certainty.isPresent() ? board.empties() : plies(),
                exact,
                line);
    }

    private int guessIn(BitBoard position) {
        return certainty.isPresent()
                ? solver.knownMove(position)
                : lookahead.knownMove(position.own(), position.opposing(), 0);
    }
}
