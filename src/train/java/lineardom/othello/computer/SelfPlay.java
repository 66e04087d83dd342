package lineardom.othello.computer;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import lineardom.othello.rules.Board;
import lineardom.othello.rules.Piece;
import lineardom.othello.rules.Start;
import lineardom.search.AlphaBeta;
import lineardom.search.Hashing;

/** Plays one game against itself, and labels each position with what the searches from there on made of it. */
final class SelfPlay {
    private static final long USUAL_UNPLAYABLE = 1L << 31 | 1L << 39;
    private static final int MOST_RANDOM_PLIES = 9;
    private static final double RANDOM_MOVES = 0.04;
    private static final double RANDOM_LAST_MOVES = 0.15;

    /** The share of a label that comes from the next position's, as in TD(lambda). The rest is its own search. */
    private static final float HINDSIGHT = 0.7f;

    private final Random random;
    private final int depth;
    private final int exactFrom;
    private final BitBoard start;
    private final Lookahead lookahead;

    SelfPlay(Weights weights, long seed, int depth, int exactFrom) {
        this.random = new Random(Hashing.mix(seed));
        this.depth = depth;
        this.exactFrom = exactFrom;
        Start discs = random.nextInt(6) == 0 ? Start.values()[1 + random.nextInt(5)] : Start.STANDARD;
        BitBoard board = BitBoard.of(new Board(discs.positions(), Piece.BLACK));
        boolean walled = random.nextInt(discs == Start.STANDARD ? 8 : 2) == 0;
        this.start = new BitBoard(board.own(), board.opposing(), board.empty() & ~(walled ? USUAL_UNPLAYABLE : 0));
        this.lookahead = new Lookahead(weights, start.unplayable(), 2 * depth, Effort.unlimited());
    }

    List<Sample> play() {
        BitBoard board = start;
        for (int plies = 2 + random.nextInt(MOST_RANDOM_PLIES - 1); plies > 0; plies--) {
            board = board.after(anyMove(board));
        }
        List<Sample> samples = new ArrayList<>();
        label(board, samples);
        return samples;
    }

    /** Plays on from the position, and gives its label. */
    private float label(BitBoard board, List<Sample> samples) {
        if (board.isOver()) {
            return Bits.finalMargin(board.own(), board.opposing(), board.empty());
        }
        if (board.moves() == 0) {
            return -label(board.after(BitBoard.PASS), samples);
        }
        float value;
        if (board.empties() <= exactFrom) {
            Endgame.Solution solution = Endgame.solve(board, () -> {});
            value = solution.margin();
            label(
                    board.after(
                            random.nextDouble() < RANDOM_LAST_MOVES
                                    ? anyMove(board)
                                    : solution.move().orElseThrow().index()),
                    samples);
        } else {
            AlphaBeta.Choice best = new RootSearch(lookahead, board).deepenTo(depth);
            int move = random.nextDouble() < RANDOM_MOVES ? anyMove(board) : best.move();
            float later = -label(board.after(move), samples);
            float searched = (float) best.value() / Weights.DISC;
            value = move == best.move() ? searched + HINDSIGHT * (later - searched) : searched;
        }
        samples.add(new Sample(board.own(), board.opposing(), board.empty(), value));
        return value;
    }

    private int anyMove(BitBoard board) {
        int[] options = board.options();
        return options[random.nextInt(options.length)];
    }
}
