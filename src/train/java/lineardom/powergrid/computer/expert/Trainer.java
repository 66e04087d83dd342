package lineardom.powergrid.computer.expert;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import lineardom.powergrid.MadeUpSetup;
import lineardom.powergrid.computer.ComputerPlayer;
import lineardom.powergrid.rules.Player;
import lineardom.powergrid.rules.Standing;
import lineardom.powergrid.rules.phase.Referee;
import lineardom.search.Hashing;

/**
 * Makes the {@link ValueNetwork}'s weights by temporal-difference learning in games against itself. Its arguments are
 * the number of games, the file to write and, optionally, earlier weights to start from. The same arguments give the
 * same file.
 */
public final class Trainer {
    private static final int GAMES_A_GENERATION = 200;
    private static final int BATCH = 256;
    private static final int REPORTS = 10;
    private static final double FIRST_RATE = 3.5e-4;
    private static final double LAST_RATE = 1e-5;

    private Trainer() {}

    public static void main(String[] args) throws IOException {
        int generations = Integer.parseInt(args[0]) / GAMES_A_GENERATION;
        Random random = new Random(1);
        ValueNetwork network =
                args.length > 2 ? ValueNetwork.of(Files.readAllBytes(Path.of(args[2]))) : untrained(random);
        AdamOptimizer descent = new AdamOptimizer(network);
        for (int generation = 1; generation <= generations; generation++) {
            List<SelfPlay.Example> examples = new ArrayList<>(
                    LongStream.range(0, GAMES_A_GENERATION)
                            .map(game -> random.nextLong())
                            .boxed()
                            .toList()
                            .parallelStream()
                            .flatMap(seed -> new SelfPlay(network, seed).examples().stream())
                            .toList());
            Collections.shuffle(examples, random);
            double left = 1 - (double) generation / generations;
            for (int from = 0; from + BATCH <= examples.size(); from += BATCH) {
                descent.learn(examples.subList(from, from + BATCH), (float) (LAST_RATE + FIRST_RATE * left * left));
            }
            if (generation * REPORTS % generations < REPORTS) {
                write(network, Path.of(args[1]));
                System.out.printf(
                        "%,d games: against two medium, wins %.1f%% on built-in and %.1f%% on made-up set-ups%n",
                        generation * GAMES_A_GENERATION,
                        100 * winsOf(network, SelfPlay.BUILT_IN),
                        100 * winsOf(network, SelfPlay.MADE_UP));
            }
        }
    }

    private static ValueNetwork untrained(Random random) {
        ValueNetwork network = new ValueNetwork();
        for (float[][] layer : network.weights()) {
            for (int in = 0; in < layer.length - 1; in++) {
                for (int out = 0; out < layer[in].length; out++) {
                    layer[in][out] = (float) (random.nextGaussian() / Math.sqrt(layer.length));
                }
            }
        }
        return network;
    }

    /** Returns the share of games that the network wins against two {@code medium} players, using no playouts. */
    private static double winsOf(ValueNetwork network, List<MadeUpSetup> setups) {
        return IntStream.range(0, 200)
                .parallel()
                .mapToDouble(seed -> {
                    Referee game = SelfPlay.newGame(new Random(Hashing.mix(seed)), setups, 3);
                    Player measured = game.map().seats().get(0);
                    Expert expert = new Expert(() -> network, 0);
                    while (!game.isOver()) {
                        game.play(game.phase().player() == measured ? expert.choose(game) : ComputerPlayer.choose(game))
                                .ifPresent(ComputerPlayer::fail);
                    }
                    return Standing.winners(game.map()).contains(measured) ? 1 : 0;
                })
                .average()
                .orElseThrow();
    }

    private static void write(ValueNetwork network, Path file) throws IOException {
        List<float[]> rows =
                Arrays.stream(network.weights()).flatMap(Arrays::stream).toList();
        ByteBuffer bytes = ByteBuffer.allocate(
                Float.BYTES * rows.stream().mapToInt(row -> row.length).sum());
        rows.forEach(bytes.asFloatBuffer()::put);
        Files.write(file, bytes.array());
    }
}
