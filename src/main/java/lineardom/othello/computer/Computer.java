package lineardom.othello.computer;

import static java.util.stream.Collectors.toCollection;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.Random;
import java.util.function.BooleanSupplier;
import lineardom.othello.rules.Piece;
import lineardom.othello.rules.Square;
import lineardom.search.Level;

/** A computer player through a game, for either side or both. The lower levels are {@link Opponent}'s. */
public final class Computer {
    /** With less time than a slow machine needs for the usual work, it does a share of that. */
    private static final double SECONDS_FOR_USUAL_WORK = 3;

    /** With less than this there is no time to load the weights, and {@code expert} plays as {@code medium} does. */
    private static final double LEAST_SHARE = 0.1;

    /** The discs that {@code expert} may give up for variety shrink by so much with each disc, to none at so many. */
    private static final double SLACK_A_PLY = 0.08;

    private static final int VARIES_TO = 20;

    private final Level level;
    private final Strength strength;
    private final Map<Piece, Memory> memories = new EnumMap<>(Piece.class);

    /** The value is in discs for the mover, if the search gives one. */
    public record Choice(Square move, OptionalDouble value) {
        public Choice(Square move) {
            this(move, OptionalDouble.empty());
        }
    }

    /** The strength is for {@code expert}. */
    public Computer(Level level, Strength strength) {
        this.level = level;
        this.strength = strength;
    }

    /** The turns are the positions in which the side has had to move, ending with this one, in which it has a move. */
    public Choice choose(Piece side, List<BitBoard> turns, Random random, Limits limits) {
        double share = Math.min(1, limits.seconds() / SECONDS_FOR_USUAL_WORK);
        long deadline = System.nanoTime() + (long) (Math.min(limits.seconds(), Integer.MAX_VALUE) * 1e9);
        BooleanSupplier stop =
                () -> System.nanoTime() - deadline > 0 || limits.stop().getAsBoolean();
        BitBoard board = turns.get(turns.size() - 1);
        if (level != Level.EXPERT || share <= LEAST_SHARE || Long.bitCount(board.moves()) == 1) {
            return new Choice(Opponent.choose(level, board, random, share, stop));
        }
        if (!strength.equals(Strength.FULL)) {
            return new Choice(strength.choose(board, random, stop));
        }
        Expert expert;
        if (limits.equals(Limits.NONE) && slackIn(board) == 0) {
            expert = memories.computeIfAbsent(side, unused -> new Memory(Expert.Budget.USUAL))
                    .think(turns.stream().filter(turn -> slackIn(turn) == 0).toList());
        } else {
            int exactFrom = share < 1 ? 0 : Expert.EXACT_FROM;
            expert =
                    new Expert(board, new Expert.Budget((long) (share * Expert.WORK), exactFrom, limits.plies()), stop);
        }
        return new Choice(
                varied(expert, board, random), OptionalDouble.of(expert.best().value()));
    }

    /** In the opening, any move that is nearly as good as the best, so that games differ. */
    static Square varied(Expert expert, BitBoard board, Random random) {
        double slack = slackIn(board);
        List<Square> moves =
                Arrays.stream(board.options()).mapToObj(Square::new).collect(toCollection(ArrayList::new));
        Collections.shuffle(moves, random);
        return moves.stream()
                .filter(move -> slack > 0 && expert.isWithin(slack, move))
                .findFirst()
                .orElse(expert.best().move());
    }

    private static double slackIn(BitBoard board) {
        int discs = Long.bitCount(board.own() | board.opposing());
        return board.empties() > Expert.EXACT_FROM ? SLACK_A_PLY * Math.max(0, VARIES_TO - discs) : 0;
    }
}
