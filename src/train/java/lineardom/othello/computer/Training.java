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
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;

/**
 * Trains one of the evaluation networks ({@link Network}), and writes its files as it goes. In each round the engine
 * plays itself, the positions join a replay buffer, and the network learns from a random draw of that buffer. Later
 * rounds search deeper. A few passes over the whole buffer finish the training.
 */
final class Training {
    private static final List<Schedule> WARM_UP =
            List.of(new Schedule(8, 6_000, 1, 6, 1), new Schedule(6, 20_000, 2, 8, 3));
    private static final List<Schedule> USUAL_SCHEDULE =
            List.of(new Schedule(10, 40_000, 4, 12, 12), new Schedule(5, 15_000, 6, 14, 20));
    private static final List<Schedule> WALLED_SCHEDULE =
            List.of(new Schedule(3, 50_000, 2, 10, 2), new Schedule(6, 50_000, 4, 12, 6));

    private static final double FIRST_LEARNING_RATE = 0.06;
    private static final double LAST_LEARNING_RATE = 0.005;
    private static final int FINAL_EPOCHS = 3;

    /** A round trains on this many times as many positions as it played, drawn from the replay buffer. */
    private static final int REPLAY_RATIO = 3;

    private final Network network;
    private final Path folder;
    private final long seed;
    private final Random random;
    private final Deque<List<Sample>> replayBuffer = new ArrayDeque<>();
    private ProbCutFit.Factors factors = ProbCutFit.WIDE;
    private TrainableNetwork model;

    /**
     * A series of training rounds with the same settings.
     *
     * <p>Each round plays {@code games} games, searching {@code depth} plies, and exactly from {@code exactFrom} empty
     * squares. The replay buffer holds the last {@code roundsKept} rounds.
     */
    private record Schedule(int rounds, int games, int depth, int exactFrom, int roundsKept) {}

    Training(Network network, Path folder, long seed) {
        this.network = network;
        this.folder = folder;
        this.seed = seed;
        this.random = new Random(seed);
    }

    void learn() throws IOException {
        if (network == Network.USUAL) {
            model = new TrainableNetwork(random);
            runRounds(WARM_UP);
        } else {
            model = new TrainableNetwork(readWeights(Network.USUAL));
        }
        factors = ProbCutFit.of(network, weights(), random.nextLong(), 10);
        runRounds(network == Network.USUAL ? USUAL_SCHEDULE : WALLED_SCHEDULE);
        List<Sample> all = bufferedSamples();
        for (int left = FINAL_EPOCHS; left > 0; left--) {
            double firstRate = FIRST_LEARNING_RATE * left / FINAL_EPOCHS;
            model.learn(all, random, firstRate, FIRST_LEARNING_RATE * (left - 1) / FINAL_EPOCHS);
        }
        writeWeights();
        report("held out, 8 plies and exact from 18", playGames(400, 8, 18));
    }

    private void runRounds(List<Schedule> schedules) throws IOException {
        for (Schedule schedule : schedules) {
            for (int round = 0; round < schedule.rounds(); round++) {
                List<Sample> fresh = playGames(schedule.games(), schedule.depth(), schedule.exactFrom());
                report(schedule.depth() + " plies", fresh);
                replayBuffer.add(fresh);
                while (replayBuffer.size() > schedule.roundsKept()) {
                    replayBuffer.remove();
                }
                List<Sample> all = bufferedSamples();
                model.learn(
                        random.ints(REPLAY_RATIO * fresh.size(), 0, all.size())
                                .mapToObj(all::get)
                                .collect(toCollection(ArrayList::new)),
                        random,
                        FIRST_LEARNING_RATE,
                        LAST_LEARNING_RATE);
                writeWeights();
            }
        }
    }

    private List<Sample> bufferedSamples() {
        return replayBuffer.stream().flatMap(List::stream).collect(toCollection(ArrayList::new));
    }

    private Weights weights() {
        return new Weights(model.bytes(), factors.forLearning());
    }

    private List<Sample> playGames(int games, int depth, int exactFrom) {
        Weights weights = weights();
        long firstSeed = random.nextLong();
        return IntStream.range(0, games)
                .parallel()
                .mapToObj(game -> new SelfPlay(network, weights, firstSeed + game, depth, exactFrom).play())
                .flatMap(List::stream)
                .toList();
    }

    /** Prints the root mean square error on held-out games. The usual network is measured on the open board only. */
    private void report(String title, List<Sample> unseen) {
        Weights weights = weights();
        Map<Long, PatternIndices> patterns = new HashMap<>();
        Map<Integer, Double> meanSquaredErrors = unseen.stream()
                .filter(sample -> network == Network.WALLED || sample.board().unplayable() == 0)
                .limit(200_000)
                .collect(groupingBy(
                        sample -> (sample.board().empties() + 5) / 6 * 6,
                        TreeMap::new,
                        Collectors.averagingDouble(sample -> Math.pow(errorOn(sample, weights, patterns), 2))));
        System.out.println(title + "; error in discs, by empty squares: "
                + meanSquaredErrors.entrySet().stream()
                        .map(stage -> "%d %.2f".formatted(stage.getKey(), Math.sqrt(stage.getValue())))
                        .collect(joining(", ")));
    }

    private static double errorOn(Sample sample, Weights weights, Map<Long, PatternIndices> byWalls) {
        BitBoard board = sample.board();
        PatternIndices patterns =
                byWalls.computeIfAbsent(board.unplayable(), walls -> new PatternIndices(PatternLayout.of(walls)));
        patterns.set(board.own(), board.opposing());
        int estimate = weights.value(patterns.rows(0, board.own(), board.opposing(), board.empty()), board.empties());
        return sample.value() - (double) estimate / Weights.DISC;
    }

    /** Measures the ProbCut sigmas of the weights in the folder, and writes them beside those weights. */
    void writeSigmas() throws IOException {
        Weights learnt = new Weights(readWeights(network), ProbCutFit.WIDE.forLearning());
        Files.writeString(
                folder.resolve(network.sigmaFile()),
                ProbCutFit.of(network, learnt, seed, 60).text());
    }

    private ByteBuffer readWeights(Network which) throws IOException {
        try (InputStream in = new GZIPInputStream(Files.newInputStream(folder.resolve(which.weightsFile())))) {
            return ByteBuffer.wrap(in.readAllBytes());
        }
    }

    private void writeWeights() throws IOException {
        ByteBuffer bytes = model.bytes();
        try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(folder.resolve(network.weightsFile())))) {
            out.write(bytes.array(), 0, bytes.limit());
        }
    }
}
