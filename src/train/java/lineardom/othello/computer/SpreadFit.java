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

/** Measures how far shallow values stray from deep ones in self-play, and fits the factors of {@link Spreads}. */
final class SpreadFit {
    /** So wide that next to nothing is cut. */
    static final Factors WIDE = new Factors(0, new double[] {2, 0, 0, 0}, new double[] {3, 0});

    private static final int DEEPEST = 10;
    private static final int EXACT_FROM = 22;
    private static final int SWEEPS = 100_000;

    record Factors(double tempo, double[] between, double[] toTheEnd) {
        /** Without the tempo, which the labels would otherwise teach the weights. */
        Spreads forLearning() {
            return new Spreads(0, between, toTheEnd);
        }

        /** As {@link Spreads#read} reads them. */
        String text() {
            return Stream.of(new double[] {tempo}, between, toTheEnd)
                    .map(line ->
                            DoubleStream.of(line).mapToObj("%.4f"::formatted).collect(joining(" ", "", "\n")))
                    .collect(joining());
        }
    }

    private record Point(double[] terms, double logarithm) {}

    private SpreadFit() {}

    /** On so many games, of another seed than any that was learnt from. */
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
            for (int shallow = 0; shallow <= DEEPEST; shallow++) {
                for (int deep = Math.max(2 * shallow, shallow + 1); deep <= DEEPEST; deep++) {
                    between.add(new Point(Spreads.terms(empties, deep, shallow), logSpread(values, deep, shallow)));
                }
                if (empties <= EXACT_FROM && 2 * shallow < empties) {
                    toTheEnd.add(new Point(Spreads.terms(shallow), logSpread(values, DEEPEST + 1, shallow)));
                }
            }
        });
        return new Factors(tempo, leastSquares(between), leastSquares(toTheEnd));
    }

    /** Gives it in discs: half of what a search of an odd depth has over one a ply deeper. */
    private static double takeTempoOutOf(List<int[]> values) {
        double tempo = values.stream()
                        .flatMapToInt(row -> IntStream.iterate(1, odd -> odd < DEEPEST, odd -> odd + 2)
                                .map(odd -> row[odd] - row[odd + 1]))
                        .average()
                        .orElseThrow()
                / 2;
        for (int[] row : values) {
            for (int depth = 0; depth <= DEEPEST; depth++) {
                row[depth] += (int) Math.round(depth % 2 == 0 ? tempo : -tempo);
            }
        }
        return tempo / Weights.DISC;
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
