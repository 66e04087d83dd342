package lineardom.othello.computer;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import lineardom.search.TranspositionTable;

/**
 * Calibrates ProbCut, which prunes a deep search when a shallow one is far outside the window. It searches self-play
 * positions at every depth, measures the standard deviation (sigma) between each pair of depths, and fits the factors
 * of {@link ProbCutSigma} to their logarithms by least squares.
 */
final class ProbCutFit {
    /** These sigmas are so large that ProbCut cuts almost nothing. They serve until the real ones are measured. */
    static final Factors WIDE = new Factors(0, new double[] {2, 0, 0, 0}, new double[] {3, 0});

    private static final int MAX_DEPTH = 10;
    private static final int EXACT_FROM = 22;
    private static final int SWEEPS = 100_000;

    /** The fitted numbers: the bonus for the side to move, and the factors for sigmas between depths and to the end. */
    record Factors(double tempo, double[] between, double[] toTheEnd) {
        /** Leaves out the tempo bonus, which would otherwise pass through the labels into the weights. */
        ProbCutSigma forLearning() {
            return new ProbCutSigma(0, between, toTheEnd);
        }

        /** Returns the text that {@link ProbCutSigma#read} reads. */
        String text() {
            return Stream.of(new double[] {tempo}, between, toTheEnd)
                    .map(line ->
                            DoubleStream.of(line).mapToObj("%.4f"::formatted).collect(joining(" ", "", "\n")))
                    .collect(joining());
        }
    }

    private record Point(double[] terms, double logarithm) {}

    private ProbCutFit() {}

    /** Fits the factors on the given number of games. The seed must differ from those of the training games. */
    static Factors of(Network network, Weights weights, long seed, int games) {
        List<BitBoard> boards = IntStream.range(0, games)
                .mapToObj(game -> new SelfPlay(network, weights, seed + game, 4, 0).play())
                .flatMap(List::stream)
                .map(Sample::board)
                .toList();
        Map<Integer, List<int[]>> stages = new TreeMap<>();
        for (int empties : new int[] {14, 16, 18, 20, 22, 26, 30, 34, 38, 42, 46}) {
            stages.put(
                    empties,
                    boards.parallelStream()
                            .filter(board -> (board.empties() + 1) / 2 == empties / 2)
                            .map(board -> valuesOf(board, weights))
                            .toList());
        }
        double tempo =
                takeTempoOutOf(stages.values().stream().flatMap(List::stream).toList());
        List<Point> between = new ArrayList<>();
        List<Point> toTheEnd = new ArrayList<>();
        stages.forEach((empties, values) -> {
            for (int shallow = 0; shallow <= MAX_DEPTH; shallow++) {
                for (int deep = Math.max(2 * shallow, shallow + 1); deep <= MAX_DEPTH; deep++) {
                    between.add(new Point(ProbCutSigma.terms(empties, deep, shallow), logSigma(values, deep, shallow)));
                }
                if (empties <= EXACT_FROM && 2 * shallow < empties) {
                    toTheEnd.add(new Point(ProbCutSigma.terms(shallow), logSigma(values, MAX_DEPTH + 1, shallow)));
                }
            }
        });
        return new Factors(tempo, leastSquares(between), leastSquares(toTheEnd));
    }

    /**
     * Removes the odd-even effect from the values, and returns it as a tempo in discs. The tempo is half of the mean
     * amount by which a search of odd depth exceeds the search one ply deeper.
     */
    private static double takeTempoOutOf(List<int[]> values) {
        double tempo = values.stream()
                        .flatMapToInt(row -> IntStream.iterate(1, odd -> odd < MAX_DEPTH, odd -> odd + 2)
                                .map(odd -> row[odd] - row[odd + 1]))
                        .average()
                        .orElseThrow()
                / 2;
        for (int[] row : values) {
            for (int depth = 0; depth <= MAX_DEPTH; depth++) {
                row[depth] += (int) Math.round(depth % 2 == 0 ? tempo : -tempo);
            }
        }
        return tempo / Weights.DISC;
    }

    /** Returns the value at each depth, and then the exact value, or 0 if that would take too long to find. */
    private static int[] valuesOf(BitBoard board, Weights weights) {
        MidgameSearch midgame = new MidgameSearch(
                weights, PatternLayout.of(board.unplayable()), new TranspositionTable(14), NodeBudget.unlimited());
        IntStream estimates = IntStream.rangeClosed(0, MAX_DEPTH)
                .map(depth -> midgame.value(
                        board.own(), board.opposing(), board.empty(), depth, -Short.MAX_VALUE, Short.MAX_VALUE));
        int exact =
                board.empties() <= EXACT_FROM ? Endgame.solve(board, () -> {}).margin() : 0;
        return IntStream.concat(estimates, IntStream.of(Weights.DISC * exact)).toArray();
    }

    private static double logSigma(List<int[]> values, int deep, int shallow) {
        double variance = values.stream()
                .mapToDouble(row -> (row[deep] - row[shallow]) * (row[deep] - row[shallow]))
                .average()
                .orElseThrow();
        return StrictMath.log(Math.sqrt(variance) / Weights.DISC);
    }

    /** Fits by coordinate descent, which is fast enough for the few factors here. */
    private static double[] leastSquares(List<Point> points) {
        double[] factors = new double[points.get(0).terms().length];
        double[] errors = points.stream().mapToDouble(Point::logarithm).toArray();
        for (int sweep = 0; sweep < SWEEPS; sweep++) {
            int factor = sweep % factors.length;
            double[] terms =
                    points.stream().mapToDouble(point -> point.terms()[factor]).toArray();
            double change = dot(terms, errors) / dot(terms, terms);
            factors[factor] += change;
            Arrays.setAll(errors, i -> errors[i] - change * terms[i]);
        }
        return factors;
    }

    private static double dot(double[] some, double[] others) {
        return IntStream.range(0, some.length)
                .mapToDouble(i -> some[i] * others[i])
                .sum();
    }
}
