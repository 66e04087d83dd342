package lineardom.othello.computer;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import lineardom.othello.rules.Board;
import lineardom.othello.rules.Piece;
import lineardom.othello.rules.Start;
import lineardom.search.AlphaBeta;
import lineardom.search.Hashing;
import lineardom.search.TranspositionTable;

/**
 * Makes training data for the evaluation network by playing one game of the engine against itself. Each position is
 * labelled with the mover's expected final lead in discs: exactly near the end, and before that by TD(lambda) from the
 * searches' values. Random moves, starts and unplayable squares ("walls") give the data variety.
 */
final class SelfPlay {
    private static final int WALL_LAYOUTS = 3000;

    /** The side that leads errs more often, which shows many kinds of position and keeps the game close. */
    private static final double RANDOM_MOVE_RATE = 0.015;

    private static final double RANDOM_MOVE_RATE_IN_THE_LEAD = 0.07;
    private static final double RANDOM_MOVE_RATE_IN_THE_ENDGAME = 0.15;
    private static final int LEAD = 2 * Weights.DISC;

    /** This share of a label comes from the next position's label, and the rest from the position's own search. */
    private static final float LAMBDA = 0.75f;

    private final Random random;
    private final int depth;
    private final int exactFrom;
    private final BitBoard start;
    private final MidgameSearch midgame;

    /** Moves with more empty squares than this are random, which makes 2 to 10 random opening moves. */
    private final int searchesFrom;

    SelfPlay(Network network, Weights weights, long seed, int depth, int exactFrom) {
        this.random = new Random(Hashing.mix(seed));
        this.depth = depth;
        this.exactFrom = exactFrom;
        // For the usual network, one game in ten has walls on h4 and h5, and one in ten has random walls.
        long walls = switch (network == Network.WALLED ? 1 : random.nextInt(10)) {
            case 0 -> Network.H4_H5;
            case 1 -> anyWalls(new Random(Hashing.mix(random.nextInt(WALL_LAYOUTS))));
            default -> 0;
        };
        Start discs = random.nextInt(walls == 0 ? 10 : 3) == 0 ? Start.values()[1 + random.nextInt(5)] : Start.STANDARD;
        BitBoard board = BitBoard.of(new Board(discs.positions(), Piece.BLACK));
        this.start = new BitBoard(board.own(), board.opposing(), board.empty() & ~walls);
        this.searchesFrom = start.empties() - random.nextInt(2, 11);
        this.midgame = new MidgameSearch(
                weights,
                PatternLayout.of(start.unplayable()),
                new TranspositionTable(3 + depth),
                NodeBudget.unlimited());
    }

    List<Sample> play() {
        List<Sample> samples = new ArrayList<>();
        label(start, samples);
        return samples;
    }

    /** Plays on from the position, adds a sample for each position on the way, and returns this one's label. */
    private float label(BitBoard board, List<Sample> samples) {
        if (board.isOver()) {
            return Bits.finalMargin(board.own(), board.opposing(), board.empty());
        }
        if (board.moves() == 0) {
            return -label(board.after(BitBoard.PASS), samples);
        }
        float value = board.empties() <= exactFrom ? solved(board, samples) : searched(board, samples);
        samples.add(new Sample(board.own(), board.opposing(), board.empty(), value));
        return value;
    }

    private float solved(BitBoard board, List<Sample> samples) {
        Endgame.Solution solution = Endgame.solve(board, () -> {});
        int best = solution.move().orElseThrow().index();
        label(board.after(random.nextDouble() < RANDOM_MOVE_RATE_IN_THE_ENDGAME ? anyMove(board) : best), samples);
        return solution.margin();
    }

    private float searched(BitBoard board, List<Sample> samples) {
        AlphaBeta.Choice best = new RootSearch(midgame, board).deepenTo(depth);
        double randomMoveRate = best.value() > LEAD ? RANDOM_MOVE_RATE_IN_THE_LEAD : RANDOM_MOVE_RATE;
        boolean playsAtRandom = board.empties() > searchesFrom || random.nextDouble() < randomMoveRate;
        int move = playsAtRandom ? anyMove(board) : best.move();
        float later = -label(board.after(move), samples);
        float value = (float) best.value() / Weights.DISC;
        return move == best.move() ? value + LAMBDA * (later - value) : value;
    }

    private int anyMove(BitBoard board) {
        int[] options = board.options();
        return options[random.nextInt(options.length)];
    }

    /** Draws random unplayable squares: usually up to 7, and now and then up to 20. */
    private static long anyWalls(Random random) {
        int count = 1 + random.nextInt(random.nextInt(8) == 0 ? 20 : 7);
        return random.ints(count, 0, 64).mapToLong(square -> 1L << square).reduce(0, (some, more) -> some | more);
    }
}
