package lineardom.othello.computer;

import static lineardom.search.TranspositionTable.INFINITY;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BooleanSupplier;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import lineardom.othello.computer.Expert.Judgement;
import lineardom.othello.rules.Square;

/**
 * Compares each move of a game with the best move, for {@code othello review}. It works from the last move to the
 * first. A move that was played is worth what the next position is worth, so only its alternatives are searched, and
 * mostly only to show that they are no better.
 *
 * <p>To use several cores, the game is cut into stages at fixed counts of empty squares. Each stage is first analysed
 * by one thread, with tables of its own, as if the game stopped there. One pass from the end then carries the later
 * stages' values into the earlier ones. No step depends on the number of cores.
 */
public final class GameAnalysis {
    /** The last stage has the positions with up to this many empty squares. */
    private static final int LAST_STAGE_EMPTIES = 26;

    private static final int STAGE_LENGTH = 12;

    /**
     * Before the last stage a search gets the node budget divided by this, since a bound costs less than a value. The
     * last stage gets all of it, because its values are carried back into the earlier moves.
     */
    private static final int EARLY_WORK_DIVISOR = 5;

    private final List<BitBoard> positions;
    private final List<Square> moves;
    private final Expert.Budget budget;
    private final BooleanSupplier stop;
    private final IntConsumer rowsDone;
    private final Row[] rows;
    private final Alternatives[] alternatives;

    /** There is an element for each row, and the rows of one stage share their tables. */
    private final SearchTables[] tables;

    private int done;

    /**
     * The move that was played beside the best one, with values rounded to a tenth of a disc. {@code best} is exact
     * only if the value of the position is proved, which needs every other move proved too. So {@code played} can be
     * exact while {@code best} is not. A loss of up to {@code noise} discs may be no loss.
     */
    public record Row(Judgement played, Judgement best, double noise) {}

    /**
     * What a search found about the moves that were not played. {@code floor} is the value that the played move had at
     * the time, and {@code best} is the best move above that, if there is one.
     */
    private record Alternatives(double floor, Optional<Judgement> best, int plies, boolean exact) {
        static final Alternatives NONE =
                new Alternatives(Double.NEGATIVE_INFINITY, Optional.empty(), Integer.MAX_VALUE, true);

        boolean canBeComparedWith(Judgement played) {
            return best.isPresent() || played.value() >= floor;
        }
    }

    private GameAnalysis(
            List<BitBoard> positions,
            List<Square> moves,
            Expert.Budget budget,
            BooleanSupplier stop,
            IntConsumer rowsDone) {
        this.positions = positions;
        this.moves = moves;
        this.budget = budget;
        this.stop = stop;
        this.rowsDone = rowsDone;
        this.rows = new Row[moves.size()];
        this.alternatives = new Alternatives[moves.size()];
        this.tables = new SearchTables[moves.size()];
    }

    /**
     * Returns a row for each move, in the game's order, or no rows if it is stopped.
     *
     * @param beforeEachMove the position in which each move was played, from its mover's side
     * @param rowsDone is told how many moves have been searched, from any thread but from one at a time
     */
    public static List<Row> of(
            List<BitBoard> beforeEachMove,
            List<Square> moves,
            Expert.Budget budget,
            BooleanSupplier stop,
            IntConsumer rowsDone) {
        return new GameAnalysis(beforeEachMove, moves, budget, stop, rowsDone).analyse();
    }

    private List<Row> analyse() {
        int[] stageEnds = IntStream.iterate(rows.length - 1, at -> at >= 0, at -> firstOfStage(at) - 1)
                .toArray();
        // The cores take the stages in order, so that the last stage, which is the slowest, starts at once.
        AtomicInteger taken = new AtomicInteger();
        IntStream.of(stageEnds).parallel().forEach(unused -> analyseStage(stageEnds[taken.getAndIncrement()]));
        for (int at = rows.length - 2; at >= 0 && !stop.getAsBoolean(); at--) {
            judge(at, valueFromNextPosition(at, rows[at + 1].best()));
        }
        return stop.getAsBoolean() ? List.of() : List.of(rows);
    }

    private int firstOfStage(int at) {
        return at > 0 && stageOf(at - 1) == stageOf(at) ? firstOfStage(at - 1) : at;
    }

    private int stageOf(int at) {
        return Math.max(0, (positions.get(at).empties() - LAST_STAGE_EMPTIES + STAGE_LENGTH - 1) / STAGE_LENGTH);
    }

    private void analyseStage(int last) {
        int first = firstOfStage(last);
        Arrays.fill(tables, first, last + 1, SearchTables.sizedFor(positions.get(first), budget.work()));
        for (int at = last; at >= first && !stop.getAsBoolean(); at--) {
            judge(at, at == last ? searchPlayed(at) : valueFromNextPosition(at, rows[at + 1].best()));
            synchronized (this) {
                rowsDone.accept(++done);
            }
        }
    }

    /** Judges a move that has no next row, by the final margin or by a search of the position after it. */
    private Judgement searchPlayed(int at) {
        BitBoard position = positions.get(at);
        BitBoard after = position.after(moves.get(at).index());
        if (after.isOver()) {
            int margin = Bits.finalMargin(after.opposing(), after.own(), after.empty());
            return judgement(position, margin, position.empties(), true, List.of(moves.get(at)));
        }
        BitBoard next = after.moves() == 0 ? after.after(BitBoard.PASS) : after;
        return valueFromNextPosition(
                at, search(next, next.moves(), RootSearch.NO_FLOOR, tables[at]).judgement());
    }

    /** Judges a move by the best move of the position that it leads to. */
    private Judgement valueFromNextPosition(int at, Judgement next) {
        boolean opponentPasses = positions.get(at).after(moves.get(at).index()).moves() == 0;
        return judgement(
                positions.get(at),
                opponentPasses ? next.value() : -next.value(),
                next.plies() + 1,
                next.exact(),
                Stream.concat(Stream.of(moves.get(at)), next.line().stream()).toList());
    }

    /** Makes the row, and searches the alternatives unless an earlier search of them already settles it. */
    private void judge(int at, Judgement played) {
        if (alternatives[at] == null || !alternatives[at].canBeComparedWith(played)) {
            alternatives[at] = searchAlternatives(played, tables[at]);
        }
        Alternatives others = alternatives[at];
        BitBoard position = played.position();
        boolean exact = played.exact() && others.exact();
        Judgement best = others.best()
                .map(other -> judgement(position, other.value(), other.plies(), exact, other.line()))
                .filter(other -> other.value() > played.value())
                .orElse(judgement(
                        position, played.value(), Math.min(played.plies(), others.plies()), exact, played.line()));
        rows[at] = new Row(played, best, noiseOf(best));
        remember(best, tables[at]);
    }

    private Alternatives searchAlternatives(Judgement played, SearchTables known) {
        BitBoard position = played.position();
        long others = position.moves() & ~mirrorImagesOf(played);
        if (others == 0) {
            return Alternatives.NONE;
        }
        IterativeSearch search = search(position, others, unitsOf(played), known);
        return new Alternatives(
                played.value(),
                search.isAboveFloor() ? Optional.of(search.judgement()) : Optional.empty(),
                search.reach(),
                search.isExact());
    }

    /** Returns the move and its mirror images, which a selective search would value a little differently. */
    private static long mirrorImagesOf(Judgement played) {
        return IntStream.range(0, BitBoard.SYMMETRIES)
                .filter(symmetry -> played.position().turned(symmetry).equals(played.position()))
                .mapToLong(symmetry -> 1L << BitBoard.turned(played.move().index(), symmetry))
                .reduce(0, (some, more) -> some | more);
    }

    private IterativeSearch search(BitBoard position, long among, int floor, SearchTables known) {
        IterativeSearch search = new IterativeSearch(position, among, floor, known, new NodeBudget(stop));
        long work = budget.work() / (position.empties() <= LAST_STAGE_EMPTIES ? 1 : EARLY_WORK_DIVISOR);
        search.searchWithin(new Expert.Budget(work, budget.exactFrom(), budget.plies()));
        return search;
    }

    /**
     * Stores the row's value in the table, so that an earlier alternative that transposes into the game gets the game's
     * own value at any depth.
     */
    private static void remember(Judgement best, SearchTables known) {
        BitBoard position = best.position();
        long key = BitBoard.key(position.own(), position.opposing());
        known.midgameTable()
                .store(
                        key,
                        position.empties(),
                        -INFINITY,
                        INFINITY,
                        unitsOf(best),
                        best.move().index());
    }

    private static int unitsOf(Judgement judgement) {
        return (int) Math.round(judgement.value() * Weights.DISC);
    }

    /** Returns the standard deviation, in discs, between this value and that of a search half as deep. */
    private static double noiseOf(Judgement best) {
        if (best.exact()) {
            return 0;
        }
        ProbCutSigma sigma = Network.of(best.position().unplayable()).weights().sigma();
        return (double) sigma.between(best.position().empties(), best.plies(), best.plies() / 2) / Weights.DISC;
    }

    /** Rounds the value to a tenth, alike for both signs, and shortens the line unless it is exact. */
    private static Judgement judgement(BitBoard position, double value, int plies, boolean exact, List<Square> line) {
        double rounded = (long) Math.rint(10 * value) / 10.0;
        int length = exact ? line.size() : Math.min(line.size(), IterativeSearch.LONGEST_GUESSED_LINE);
        return new Judgement(position, line.get(0), rounded, plies, exact, line.subList(0, length));
    }
}
