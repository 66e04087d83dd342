package lineardom.othello.computer;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toCollection;

import java.io.IOException;
import java.io.InputStream;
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
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import lineardom.search.TranspositionTable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Makes every fitted number that {@code expert} uses, from nothing, by rounds of self-play and learning. */
@Command(name = "trainer", mixinStandardHelpOptions = true)
public final class Trainer implements Callable<Integer> {
    private static final List<Course> FIRST_STEPS =
            List.of(new Course(8, 6_000, 1, 6, 1), new Course(6, 20_000, 2, 8, 3));
    private static final List<Course> IN_EARNEST =
            List.of(new Course(10, 40_000, 4, 12, 12), new Course(5, 15_000, 6, 14, 20));

    private static final double FIRST_RATE = 0.06;
    private static final double LAST_RATE = 0.005;
    private static final int LAST_PASSES = 3;

    /** A round learns from so many times its own count of positions, drawn from all that are remembered. */
    private static final int REHEARSALS = 3;

    @Parameters(paramLabel = "FOLDER", description = "Where to write weights.gz and spreads.txt, as it goes.")
    private Path folder;

    @Option(names = "--seed", paramLabel = "N", description = "Default: 1.")
    private long seed = 1;

    @Option(names = "--only-spreads", description = "Keep the folder's weights.gz, and measure its spreads again.")
    private boolean onlySpreads;

    private final Deque<List<Sample>> remembered = new ArrayDeque<>();
    private SpreadFit.Factors factors = SpreadFit.WIDE;
    private Random random;
    private Model model;

    /** So many rounds of so many games, this deep and exact from so many empty squares, remembering so many rounds. */
    private record Course(int rounds, int games, int depth, int exactFrom, int remembers) {}

    public static void main(String[] args) {
        Locale.setDefault(Locale.ROOT);
        System.exit(new CommandLine(new Trainer()).execute(args));
    }

    @Override
    public Integer call() throws IOException {
        if (!onlySpreads) {
            learn();
        }
        writeSpreads();
        return 0;
    }

    private void learn() throws IOException {
        random = new Random(seed);
        model = new Model(random);
        follow(FIRST_STEPS);
        factors = SpreadFit.of(weights(), random.nextLong(), 10);
        follow(IN_EARNEST);
        List<Sample> all = allRemembered();
        for (int left = LAST_PASSES; left > 0; left--) {
            model.learn(all, random, FIRST_RATE * left / LAST_PASSES, FIRST_RATE * (left - 1) / LAST_PASSES);
        }
        writeWeights();
        report("held out, 8 plies and exact from 18", games(400, 8, 18));
    }

    private void follow(List<Course> courses) throws IOException {
        for (Course course : courses) {
            for (int round = 0; round < course.rounds(); round++) {
                List<Sample> fresh = games(course.games(), course.depth(), course.exactFrom());
                report(course.depth() + " plies", fresh);
                remembered.add(fresh);
                while (remembered.size() > course.remembers()) {
                    remembered.remove();
                }
                List<Sample> all = allRemembered();
                model.learn(
                        random.ints(REHEARSALS * fresh.size(), 0, all.size())
                                .mapToObj(all::get)
                                .collect(toCollection(ArrayList::new)),
                        random,
                        FIRST_RATE,
                        LAST_RATE);
                writeWeights();
            }
        }
    }

    private List<Sample> allRemembered() {
        return remembered.stream().flatMap(List::stream).collect(toCollection(ArrayList::new));
    }

    private Weights weights() {
        return new Weights(model.bytes(), factors.forLearning());
    }

    private List<Sample> games(int games, int depth, int exactFrom) {
        Weights weights = weights();
        long firstSeed = random.nextLong();
        return IntStream.range(0, games)
                .parallel()
                .mapToObj(game -> new SelfPlay(weights, firstSeed + game, depth, exactFrom).play())
                .flatMap(List::stream)
                .toList();
    }

    /** On the open board, in games that have not been learnt from. */
    private void report(String title, List<Sample> unseen) {
        Lookahead lookahead = new Lookahead(weights(), Layout.of(0), new TranspositionTable(1), Effort.unlimited());
        Map<Integer, Double> squares = unseen.stream()
                .filter(sample -> sample.board().unplayable() == 0)
                .limit(200_000)
                .collect(groupingBy(
                        sample -> (sample.board().empties() + 5) / 6 * 6,
                        TreeMap::new,
                        Collectors.averagingDouble(sample -> Math.pow(errorOn(sample, lookahead), 2))));
        System.out.println(title + "; error in discs, by empty squares: "
                + squares.entrySet().stream()
                        .map(stage -> "%d %.2f".formatted(stage.getKey(), Math.sqrt(stage.getValue())))
                        .collect(joining(", ")));
    }

    private static double errorOn(Sample sample, Lookahead lookahead) {
        int estimate = lookahead.value(sample.own(), sample.opposing(), sample.empty(), 0, 0, 1);
        return sample.value() - (double) estimate / Weights.DISC;
    }

    private void writeSpreads() throws IOException {
        try (InputStream in = new GZIPInputStream(Files.newInputStream(folder.resolve("weights.gz")))) {
            Weights learnt = new Weights(ByteBuffer.wrap(in.readAllBytes()), SpreadFit.WIDE.forLearning());
            Files.writeString(
                    folder.resolve("spreads.txt"),
                    SpreadFit.of(learnt, seed, 60).text());
        }
    }

    private void writeWeights() throws IOException {
        ByteBuffer bytes = model.bytes();
        try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(folder.resolve("weights.gz")))) {
            out.write(bytes.array(), 0, bytes.limit());
        }
    }
}
