package lineardom.bench;

import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import lineardom.domination.DominationBenchmark;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** Measures speed and playing strength, and prints each figure beside a baseline from the same run. */
@Command(name = "benchmark", mixinStandardHelpOptions = true)
public final class Benchmark implements Callable<Integer> {
    @Parameters(paramLabel = "PART", description = "Any of ${COMPLETION-CANDIDATES}; all by default.")
    private List<Part> parts = List.of(Part.values());

    private enum Part {
        FILES,
        SOLVER,
        OPPONENT
    }

    public static void main(String[] args) {
        Locale.setDefault(Locale.ROOT);
        System.exit(new CommandLine(new Benchmark())
                .setCaseInsensitiveEnumValuesAllowed(true)
                .execute(args));
    }

    @Override
    public Integer call() throws IOException {
        System.out.printf(
                "Java %s, %d cores%n", Runtime.version(), Runtime.getRuntime().availableProcessors());
        for (Part part : parts) {
            switch (part) {
                case FILES -> FileBenchmark.run();
                case SOLVER -> DominationBenchmark.solver();
                case OPPONENT -> DominationBenchmark.matches();
            }
        }
        return 0;
    }
}
