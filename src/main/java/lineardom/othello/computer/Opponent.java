package lineardom.othello.computer;

import static java.util.stream.Collectors.toCollection;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;
import lineardom.othello.rules.Board;
import lineardom.othello.rules.Square;
import lineardom.search.AlphaBeta;
import lineardom.search.Level;
import lineardom.search.TranspositionTable;

/**
 * The computer players: {@code easy} moves at random, {@code medium} looks three plies ahead, {@code hard} searches,
 * and {@code expert} has a trained evaluation.
 */
public final class Opponent {
    private static final int MEDIUM_DEPTH = 3;
    private static final int SOLVES_FROM = 18;
    /** Moves made and positions estimated, for one choice: about half a second. */
    private static final long HARD_WORK = 5_000_000;

    private static final int TABLE_BITS = 18;

    private static final double SECONDS_FOR_USUAL_WORK = 3;

    /** With less than this there is no time to load the weights, and {@code expert} plays as {@code medium} does. */
    private static final double LEAST_SHARE = 0.02;

    /** The discs that {@code expert} may give up for variety shrink by so much with each disc, to none at so many. */
    private static final double SLACK_A_PLY = 0.08;

    private static final int VARIES_TO = 20;

    private Opponent() {}

    /** The player to move must have a move. */
    public static Square choose(Level level, Board board, Random random) {
        return choose(level, Strength.FULL, board, random, Double.POSITIVE_INFINITY);
    }

    /**
     * The strength is for {@code expert}. With less time than a slow machine needs for the usual work, it does a share
     * of that, and stops in time.
     */
    public static Square choose(Level level, Strength strength, Board board, Random random, double seconds) {
        double share = Math.min(1, seconds / SECONDS_FOR_USUAL_WORK);
        long deadline = System.nanoTime() + (long) (Math.min(seconds, Integer.MAX_VALUE) * 1e9);
        BooleanSupplier timeUp = () -> System.nanoTime() - deadline > 0;
        BitBoard bits = BitBoard.of(board);
        int[] options = bits.options();
        if (level == Level.EASY || options.length == 1) {
            return new Square(options[random.nextInt(options.length)]);
        }
        if (level == Level.EXPERT && share > LEAST_SHARE && !strength.equals(Strength.FULL)) {
            return strength.choose(bits, random, timeUp);
        }
        if (level == Level.EXPERT && share > LEAST_SHARE) {
            Expert.Budget budget = share < 1 ? new Expert.Budget((long) (share * Expert.WORK), 0) : Expert.Budget.USUAL;
            return varied(new Expert(bits, budget, timeUp), bits, random);
        }
        // Each further empty square takes about three times as long to solve.
        if (level == Level.HARD && bits.empties() <= SOLVES_FROM + Math.log(share) / Math.log(3)) {
            try {
                return Endgame.solve(bits, () -> {
                            if (timeUp.getAsBoolean()) {
                                throw new CancellationException();
                            }
                        })
                        .move()
                        .orElseThrow();
            } catch (CancellationException outOfTime) {
                return choose(Level.MEDIUM, board, random);
            }
        }
        AlphaBeta search = new AlphaBeta(new HardMidgame(bits, random.nextLong()), new TranspositionTable(TABLE_BITS));
        return new Square(search.deepen(MEDIUM_DEPTH, level == Level.HARD ? (long) (share * HARD_WORK) : 0, timeUp)
                .move());
    }

    /** In the opening, any move that is nearly as good as the best, so that games differ. */
    static Square varied(Expert expert, BitBoard board, Random random) {
        double slack = SLACK_A_PLY * (VARIES_TO - Long.bitCount(board.own() | board.opposing()));
        List<Square> moves =
                Arrays.stream(board.options()).mapToObj(Square::new).collect(toCollection(ArrayList::new));
        Collections.shuffle(moves, random);
        return moves.stream()
                .filter(move -> slack > 0 && board.empties() > Expert.EXACT_FROM && expert.isWithin(slack, move))
                .findFirst()
                .orElse(expert.best().move());
    }
}
