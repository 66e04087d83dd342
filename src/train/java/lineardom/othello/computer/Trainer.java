package lineardom.othello.computer;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toCollection;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.zip.GZIPOutputStream;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/**
 * Makes {@code expert}'s weights from nothing, by rounds of self-play and learning. The same seed gives the same file.
 */
@Command(name = "trainer", mixinStandardHelpOptions = true)
public final class Trainer implements Callable<Integer> {
    private static final List<Round> ROUNDS =
            List.of(new Round(8, 8_000, 1, 6, 1), new Round(8, 25_000, 2, 8, 3), new Round(7, 32_000, 4, 10, 7));

    private static final int HELD_OUT_GAMES = 400;

    @Parameters(paramLabel = "FILE", description = "Where to write the weights, after each round.")
    private Path file;

    @Option(names = "--seed", paramLabel = "N", description = "Default: 1.")
    private long seed = 1;

    /**
     * So many rounds of so many games, searching this deep, exact from so many empty squares, learning from so many
     * rounds.
     */
    private record Round(int times, int games, int depth, int exactFrom, int remembered) {}

    public static void main(String[] args) {
        Locale.setDefault(Locale.ROOT);
        System.exit(new CommandLine(new Trainer()).execute(args));
    }

    @Override
    public Integer call() throws IOException {
        Random random = new Random(seed);
        Model model = new Model();
        Deque<List<Sample>> recent = new ArrayDeque<>();
        for (Round round : ROUNDS) {
            for (int time = 0; time < round.times(); time++) {
                recent.add(games(model, random.nextLong(), round.games(), round.depth(), round.exactFrom()));
                while (recent.size() > round.remembered()) {
                    recent.remove();
                }
                model.learn(
                        recent.stream().flatMap(List::stream).collect(toCollection(ArrayList::new)),
                        random,
                        0.006,
                        0.002);
                write(model.knots());
                report(
                        "depth " + round.depth(),
                        model,
                        games(model, random.nextLong(), HELD_OUT_GAMES, round.depth(), 12));
            }
        }
        report("held out, exact from 18", model, games(model, random.nextLong(), HELD_OUT_GAMES, 8, 18));
        return 0;
    }

    private static List<Sample> games(Model model, long firstSeed, int games, int depth, int exactFrom) {
        Weights weights = new Weights(model.knots());
        return IntStream.range(0, games)
                .parallel()
                .mapToObj(game -> new SelfPlay(weights, firstSeed + game, depth, exactFrom).play())
                .flatMap(List::stream)
                .toList();
    }

    /** On games that are never learnt from. */
    private static void report(String title, Model model, List<Sample> heldOut) {
        Map<Integer, Double> squares = heldOut.stream()
                .collect(groupingBy(
                        sample -> (Long.bitCount(sample.empty()) + 5) / 6 * 6,
                        TreeMap::new,
                        Collectors.averagingDouble(sample -> Math.pow(model.errorOn(sample), 2))));
        System.out.println(title + "; error in discs, by empty squares: "
                + squares.entrySet().stream()
                        .map(stage -> "%d %.2f".formatted(stage.getKey(), Math.sqrt(stage.getValue())))
                        .collect(joining(", ")));
    }

    private void write(short[] knots) throws IOException {
        ByteBuffer bytes = ByteBuffer.allocate(2 * knots.length);
        bytes.asShortBuffer().put(knots);
        try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(file))) {
            out.write(bytes.array());
        }
    }
}
