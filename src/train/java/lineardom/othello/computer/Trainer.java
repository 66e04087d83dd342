package lineardom.othello.computer;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/**
 * The developers' command that makes, from scratch, the data files of the computer level {@code expert}: the weights of
 * its evaluation networks, and the ProbCut sigmas ("spreads") that tell its search what it may prune. {@link Training}
 * runs the rounds: {@link SelfPlay} makes {@link Sample}s, and {@link TrainableNetwork} learns from them.
 * {@link ProbCutFit} then measures the sigmas for the finished weights.
 */
@Command(name = "trainer", mixinStandardHelpOptions = true)
public final class Trainer implements Callable<Integer> {
    @Parameters(paramLabel = "FOLDER", description = "Where to write the weights and the spreads, as it goes.")
    private Path folder;

    @Option(names = "--seed", paramLabel = "N", description = "Default: 1.")
    private long seed = 1;

    @Option(names = "--network", description = "USUAL or WALLED, which starts from the folder's USUAL. Default: both.")
    private List<Network> networks = List.of(Network.values());

    @Option(names = "--only-spreads", description = "Keep the folder's weights, and measure their spreads again.")
    private boolean onlySpreads;

    public static void main(String[] args) {
        Locale.setDefault(Locale.ROOT);
        System.exit(new CommandLine(new Trainer()).execute(args));
    }

    @Override
    public Integer call() throws IOException {
        for (Network network : networks) {
            Training training = new Training(network, folder, seed);
            if (!onlySpreads) {
                training.learn();
            }
            training.writeSigmas();
        }
        return 0;
    }
}
