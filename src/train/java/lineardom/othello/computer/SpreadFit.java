package lineardom.othello.computer;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import lineardom.search.TranspositionTable;

/** Measures how far shallow values stray from deep ones in self-play, and fits the factors of {@link Spreads}. */
final class SpreadFit {
    /** So wide that next to nothing is cut. */
    static final Factors WIDE = new Factors(new double[] {2, 0, 0, 0}, new double[] {3, 0, 0});

    private static final int DEEPEST = 10;
    private static final int EXACT_FROM = 22;
    private static final int SWEEPS = 100_000;

    record Factors(double[] between, double[] toTheEnd) {
        Spreads spreads() {
            return new Spreads(between, toTheEnd);
        }

        /** As {@link Spreads#measured} reads them. */
        String text() {
            return Stream.of(between, toTheEnd)
                    .map(line ->
                            DoubleStream.of(line).mapToObj("%.4f"::formatted).collect(joining(" ", "", "\n")))
                    .collect(joining());
        }
    }

    private record Point(double[] terms, double logarithm) {}

    private SpreadFit() {}

    /** On so many games, of another seed than any that was learnt from. */
    static Factors of(Weights weights, long seed, int games) {
        List<BitBoard> boards = IntStream.range(0, games)
                .mapToObj(game -> new SelfPlay(weights, seed + game, 4, 0).play())
                .flatMap(List::stream)
                .map(Sample::board)
                .toList();
        List<Point> between = new ArrayList<>();
        List<Point> toTheEnd = new ArrayList<>();
        for (int empties : new int[] {14, 16, 18, 20, 22, 26, 30, 34, 38, 42, 46}) {
            List<int[]> values = boards.parallelStream()
                    .filter(board -> (board.empties() + 1) / 2 == empties / 2)
                    .map(board -> valuesOf(board, weights))
                    .toList();
            for (int shallow = 0; shallow <= DEEPEST; shallow++) {
                for (int deep = Math.max(2 * shallow, shallow + 1); deep <= DEEPEST; deep++) {
                    between.add(new Point(Spreads.terms(empties, deep, shallow), logSpread(values, deep, shallow)));
                }
                if (empties <= EXACT_FROM && 2 * shallow < empties) {
                    toTheEnd.add(new Point(Spreads.terms(empties, shallow), logSpread(values, DEEPEST + 1, shallow)));
                }
            }
        }
        return new Factors(leastSquares(between), leastSquares(toTheEnd));
    }

    /** By depth, and last the exact value where that is within reach. */
    private static int[] valuesOf(BitBoard board, Weights weights) {
        Lookahead lookahead =
                new Lookahead(weights, Layout.of(board.unplayable()), new TranspositionTable(14), Effort.unlimited());
        IntStream estimates = IntStream.rangeClosed(0, DEEPEST)
                .map(depth -> lookahead.value(
                        board.own(), board.opposing(), board.empty(), depth, -Short.MAX_VALUE, Short.MAX_VALUE));
        int exact =
                board.empties() <= EXACT_FROM ? Endgame.solve(board, () -> {}).margin() : 0;
        return IntStream.concat(estimates, IntStream.of(Weights.DISC * exact)).toArray();
    }

    private static double logSpread(List<int[]> values, int deep, int shallow) {
        double variance = values.stream()
                .mapToDouble(row -> (row[deep] - row[shallow]) * (row[deep] - row[shallow]))
                .average()
                .orElseThrow();
        return StrictMath.log(Math.sqrt(variance) / Weights.DISC);
    }

    /** By mending one factor at a time, which is enough for so few. */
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
