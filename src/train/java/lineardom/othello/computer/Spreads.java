package lineardom.othello.computer;

import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/** Measures how far shallow values stray from deep ones, which is what the selective cuts rest on. */
public final class Spreads {
    private static final int GAMES = 60;
    private static final int[] DEPTHS = {0, 1, 2, 3, 4, 6, 8, 10};
    private static final int EXACT_FROM = 20;

    private Spreads() {}

    public static void main(String[] args) {
        List<BitBoard> boards = IntStream.range(0, GAMES)
                .mapToObj(game -> new SelfPlay(Weights.trained(), -1 - game, 4, 0).play())
                .flatMap(List::stream)
                .map(sample -> new BitBoard(sample.own(), sample.opposing(), sample.empty()))
                .toList();
        System.out.println("empty squares, deep search: deviation in discs from depths " + Arrays.toString(DEPTHS));
        for (int empties : new int[] {12, 16, 20, 28, 36, 44, 52}) {
            List<int[]> values = boards.parallelStream()
                    .filter(board -> board.empties() / 2 == empties / 2)
                    .map(Spreads::valuesOf)
                    .toList();
            for (int deep : new int[] {2, 4, 7, DEPTHS.length}) {
                if (deep < DEPTHS.length || empties <= EXACT_FROM) {
                    System.out.println(empties + ", " + (deep < DEPTHS.length ? DEPTHS[deep] : "end") + ": "
                            + IntStream.range(0, deep)
                                    .mapToObj(shallow -> deviation(values, deep, shallow))
                                    .collect(joining(" ")));
                }
            }
        }
    }

    private static int[] valuesOf(BitBoard board) {
        Lookahead lookahead = new Lookahead(Weights.trained(), board.unplayable(), 14, Effort.unlimited());
        IntStream estimates = Arrays.stream(DEPTHS)
                .map(depth -> lookahead.value(
                        board.own(), board.opposing(), board.empty(), depth, -Short.MAX_VALUE, Short.MAX_VALUE));
        int exact = board.empties() <= EXACT_FROM + 1
                ? Solver.solve(board, 1, () -> {}).margin()
                : 0;
        return IntStream.concat(estimates, IntStream.of(Weights.DISC * exact)).toArray();
    }

    private static String deviation(List<int[]> values, int deep, int shallow) {
        double variance = values.stream()
                .mapToDouble(row -> Math.pow(row[deep] - row[shallow], 2))
                .average()
                .orElseThrow();
        return String.format(Locale.ROOT, "%.1f", Math.sqrt(variance) / Weights.DISC);
    }
}
