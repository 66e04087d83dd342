package lineardom.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import lineardom.domination.DominationBenchmark;
import lineardom.othello.OthelloBenchmark;
import lineardom.powergrid.PowerGridBenchmark;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Measures speed and playing strength, and prints each figure beside a baseline from the same run. */
@Command(name = "benchmark", mixinStandardHelpOptions = true)
public final class Benchmark implements Callable<Integer> {
    @Parameters(paramLabel = "PART", description = "Any of ${COMPLETION-CANDIDATES}; all by default.")
    private List<Part> parts = List.of(Part.values());

    @Option(names = "--problems", paramLabel = "FILE", description = "OBF problems with their answers, for OTHELLO.")
    private Path problems;

    @Option(names = "--first", paramLabel = "N", description = "How many of the problems to solve (default 5).")
    private int first = 5;

    @Option(names = "--gtp", paramLabel = "COMMAND", description = "Starts a GTP opponent, for OTHELLO.")
    private String gtp;

    @Option(names = "--earlier", paramLabel = "JAR", description = "An earlier release, for FILES and POWERGRID.")
    private Path earlier;

    private enum Part {
        FILES,
        GRADE,
        SOLVER,
        OPPONENT,
        OTHELLO,
        POWERGRID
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
        Path scratch = Files.createTempDirectory(Path.of("target"), "benchmark");
        try {
            for (Part part : parts) {
                run(part, scratch);
            }
        } finally {
            try (Stream<Path> files = Files.walk(scratch)) {
                for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
                    Files.delete(file);
                }
            }
        }
        return 0;
    }

    private void run(Part part, Path scratch) throws IOException {
        switch (part) {
            case FILES -> FileBenchmark.run(scratch, Optional.ofNullable(earlier));
            case GRADE -> GradeBenchmark.run(scratch);
            case SOLVER -> DominationBenchmark.solver();
            case OPPONENT -> DominationBenchmark.matches();
            case OTHELLO -> othello();
            case POWERGRID -> PowerGridBenchmark.run();
        }
    }

    private void othello() throws IOException {
        OthelloBenchmark.perft();
        if (problems == null) {
            System.out.println("solve: not measured, for want of --problems");
        } else {
            OthelloBenchmark.problems(problems, first);
        }
        if (gtp == null) {
            System.out.println("hard: not measured, for want of --gtp");
        } else {
            OthelloBenchmark.match(gtp);
        }
    }
}
