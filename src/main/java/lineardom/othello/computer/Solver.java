package lineardom.othello.computer;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import lineardom.othello.rules.Square;

/** Searches a position to the end of the game, on one thread or on many. The side to move must have a move. */
public final class Solver {
    /** Up to here, loading the weights and starting threads would take longer than the search. */
    public static final int SMALL = 17;

    private static final int ESTIMATE_BITS = 17;
    private static final int MOST_TABLE_BITS = 23;

    private final BitBoard root;
    private final EndTable table;
    private final List<EndSearch> searches;
    private final List<Effort> efforts;

    /** A thread for each effort. */
    Solver(BitBoard root, Tables tables, List<Effort> efforts) {
        this.root = root;
        this.table = tables.margins();
        this.efforts = efforts;
        this.searches = efforts.stream()
                .map(effort -> new EndSearch(table, tables.lookahead(effort), effort, efforts.size() > 1))
                .toList();
    }

    /** Of any position. Neither the margin nor the move depends on the threads. Calls {@code tick} now and then. */
    public static Endgame.Solution solve(BitBoard board, int threads, Runnable tick) {
        if (board.empties() <= SMALL || board.isOver()) {
            return Endgame.solve(board, tick);
        }
        if (board.moves() == 0) {
            return new Endgame.Solution(
                    Optional.empty(),
                    -solve(board.after(BitBoard.PASS), threads, tick).margin());
        }
        return solveLarge(board, threads, tick);
    }

    static Endgame.Solution solveLarge(BitBoard board, int threads, Runnable tick) {
        BooleanSupplier never = () -> {
            tick.run();
            return false;
        };
        // More threads than cores would only wait their turn.
        int useful = Math.min(threads, Math.max(2, Runtime.getRuntime().availableProcessors()));
        return solveLarge(
                board, Stream.generate(() -> new Effort(never)).limit(useful).toList());
    }

    static Endgame.Solution solveLarge(BitBoard board, List<Effort> efforts) {
        // The table of margins takes up to a third of the memory.
        int roomFor = 63 - Long.numberOfLeadingZeros(Runtime.getRuntime().maxMemory() / 3 / 32);
        Tables tables =
                Tables.of(board, ESTIMATE_BITS, Math.min(Math.min(MOST_TABLE_BITS, roomFor), board.empties() - 5));
        Solver solver = new Solver(board, tables, efforts);
        RootSearch estimate = new RootSearch(tables.lookahead(efforts.get(0)), board);
        int margin = Math.round((float) estimate.deepenTo(board.empties() / 2).value() / Weights.DISC);
        // The cheap passes leave the likely margin, and in the table the likely best move of each position.
        for (Certainty certainty : List.of(Certainty.ROUGH, Certainty.LIKELY)) {
            margin = solver.margin(board, margin, certainty);
        }
        return solver.firstBest(estimate.moves(), margin, -EndTable.UNBOUNDED, Certainty.EXACT);
    }

    /** Of the root or a position after it, closing in from the guess. */
    private int margin(BitBoard board, int guess, Certainty certainty) {
        int parity = Long.bitCount(~root.unplayable()) & 1;
        int lower = -EndTable.UNBOUNDED;
        int upper = EndTable.UNBOUNDED;
        for (int value = guess + (guess + parity & 1);
                lower < upper && !efforts.get(0).isStopped(); ) {
            int alpha = value == lower ? value : value - 1;
            value = test(board, alpha, certainty);
            // A margin is as odd as the number of squares, unless it is a tie with squares left empty.
            int step = value == 0 ? 0 : value + parity & 1;
            value += value > alpha ? step : -step;
            lower = value > alpha ? value : lower;
            upper = value > alpha ? upper : value;
        }
        return lower;
    }

    /** The best move found so far, or a pass. */
    int knownMove(BitBoard board) {
        return EndTable.move(table.find(BitBoard.key(board.own(), board.opposing()), board.empties()));
    }

    /** A move that gives the position its exact margin, or a pass if there is none or the search is stopped. */
    int moveThatKeeps(BitBoard board, int margin) {
        return IntStream.concat(IntStream.of(knownMove(board)), Arrays.stream(board.options()))
                .filter(move -> move != BitBoard.PASS
                        && -test(board.after(move), -margin, Certainty.EXACT) >= margin
                        && !efforts.get(0).isStopped())
                .findFirst()
                .orElse(BitBoard.PASS);
    }

    /**
     * The first of the root's moves that gives its margin, and that margin. If the guess is right each move is proved
     * once: those before it to fall short of the guess, and those after it to do no better. If no move is above the
     * floor, the solution has no move, and its margin is the floor.
     */
    Endgame.Solution firstBest(int[] moves, int guess, int floor, Certainty certainty) {
        Optional<Square> best = Optional.empty();
        int toBeat = Math.max(floor, guess - 1);
        int mostOfTheRest = -EndTable.UNBOUNDED;
        for (int move : moves) {
            int bound = -test(root.after(move), -toBeat - 1, certainty);
            if (bound > toBeat) {
                toBeat = -margin(root.after(move), -bound, certainty);
                best = Optional.of(new Square(move));
            }
            mostOfTheRest = Math.max(mostOfTheRest, bound);
        }
        return best.isPresent() || toBeat == floor || efforts.get(0).isStopped()
                ? new Endgame.Solution(best, toBeat)
                : firstBest(moves, mostOfTheRest, floor, certainty);
    }

    private int test(BitBoard board, int alpha, Certainty certainty) {
        return searches.parallelStream()
                .map(search -> search.test(board, alpha, certainty))
                .toList()
                .get(0);
    }
}
