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

/**
 * The computer player of one game, for either colour or both. It passes each choice to the class that plays the chosen
 * level: {@link Opponent} for {@code easy}, {@code medium} and {@code hard}, {@link Strength} for a weakened
 * {@code expert}, and {@link Expert} for full strength. A time limit scales down the amount of searching.
 */
public final class Computer {
    /** A slow machine needs this long for a move. With less time, the player does a share of its usual work. */
    private static final double SECONDS_FOR_USUAL_WORK = 3;

    /** At or below this share there is no time to load the weights, so {@code expert} plays as {@code medium} does. */
    private static final double MIN_WORK_SHARE = 0.1;

    /**
     * To vary its openings, {@code expert} may give up a few discs, which are called its slack. The slack shrinks by
     * this much with each ply, and is zero once {@link #OPENING_DISCS} discs are on the board.
     */
    private static final double SLACK_PER_PLY = 0.08;

    private static final int OPENING_DISCS = 20;

    private final Level level;
    private final Strength strength;
    private final Map<Piece, RetainedTables> retained = new EnumMap<>(Piece.class);

    /** A chosen move, with its value in discs for the mover if the search gives one. */
    public record Choice(Square move, OptionalDouble value) {
        public Choice(Square move) {
            this(move, OptionalDouble.empty());
        }
    }

    /** Creates a player of the given level. The strength applies only to {@code expert}. */
    public Computer(Level level, Strength strength) {
        this.level = level;
        this.strength = strength;
    }

    /**
     * Chooses a move. {@code turns} lists the positions in which the side has had to move, ending with the current one,
     * in which it must have a legal move.
     */
    public Choice choose(Piece side, List<BitBoard> turns, Random random, Limits limits) {
        double workShare = Math.min(1, limits.seconds() / SECONDS_FOR_USUAL_WORK);
        long deadline = System.nanoTime() + (long) (Math.min(limits.seconds(), Integer.MAX_VALUE) * 1e9);
        BooleanSupplier stop =
                () -> System.nanoTime() - deadline > 0 || limits.stop().getAsBoolean();
        BitBoard board = turns.get(turns.size() - 1);
        boolean isForced = Long.bitCount(board.moves()) == 1;
        if (level != Level.EXPERT || workShare <= MIN_WORK_SHARE || isForced) {
            return new Choice(Opponent.choose(level, board, random, workShare, stop));
        }
        if (!strength.equals(Strength.FULL)) {
            return new Choice(strength.choose(board, random, stop));
        }
        Expert expert;
        // Earlier searches are reused only after the opening, and only if no limit can cut a search short.
        if (limits.equals(Limits.NONE) && slackIn(board) == 0) {
            expert = retained.computeIfAbsent(side, unused -> new RetainedTables(Expert.Budget.USUAL))
                    .analyse(turns.stream().filter(turn -> slackIn(turn) == 0).toList());
        } else {
            int exactFrom = workShare < 1 ? 0 : Expert.EXACT_FROM;
            long work = (long) (workShare * Expert.WORK);
            expert = new Expert(board, new Expert.Budget(work, exactFrom, limits.plies()), stop);
        }
        return new Choice(
                varied(expert, board, random), OptionalDouble.of(expert.best().value()));
    }

    /** In the opening, picks at random among the moves that are nearly as good as the best, so that games differ. */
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
        return board.empties() > Expert.EXACT_FROM ? SLACK_PER_PLY * Math.max(0, OPENING_DISCS - discs) : 0;
    }
}
