package lineardom.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import lineardom.domination.DominationBenchmark;
import lineardom.othello.OthelloBenchmark;
import lineardom.othello.OthelloMatch;
import lineardom.othello.ReviewBenchmark;
import lineardom.powergrid.PowerGridBenchmark;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/**
 * The command that measures the speed and playing strength of the program, for the figures in docs/benchmarks.md. It
 * runs each part that is named, and most parts print their figures beside a baseline from the same run, such as an
 * earlier release or another engine. Run it from the root of the project, after building the jar.
 */
@Command(name = "benchmark", mixinStandardHelpOptions = true)
public final class Benchmark implements Callable<Integer> {
    @Parameters(paramLabel = "PART", arity = "1..*", description = "Any of ${COMPLETION-CANDIDATES}.")
    private List<Part> parts;

    @Option(
            names = "--problems",
            paramLabel = "FILE",
            description = "OBF problems with their answers, for ENDGAMES and POSITIONS.")
    private Path problems;

    @Option(
            names = "--solver",
            paramLabel = "COMMAND",
            description = "A peer for ENDGAMES, which reads IN and writes OUT.")
    private String solver;

    @Option(names = "--gtp", paramLabel = "COMMAND", description = "Starts a GTP opponent, for GTP. May be repeated.")
    private List<String> gtp = List.of();

    @Option(names = "--ntest", paramLabel = "'PATH DEPTH'", description = "For NTEST.")
    private String ntest;

    @Option(names = "--zebra", paramLabel = "'PATH DEPTH EXACT WINNER'", description = "For ZEBRA.")
    private String zebra;

    @Option(
            names = "--walls",
            split = ",",
            description = "For EXPERTS: any of ${COMPLETION-CANDIDATES} (default: all).")
    private List<OthelloMatch.Walls> walls = List.of(OthelloMatch.Walls.values());

    @Option(names = "--games", paramLabel = "N", description = "In each match (default 100).")
    private int games = 100;

    @Option(names = "--seed", paramLabel = "N", description = "For those matches (default 1).")
    private long seed = 1;

    @Option(
            names = "--earlier",
            paramLabel = "JAR",
            description =
                    "An earlier release, for FILES, GRADE, RUN, RECORDS, REVIEW, EXPERTS, POWERGRID and SIMULATE.")
    private Path earlier;

    @Option(
            names = "--base",
            paramLabel = "PATH",
            description = "A folder of PGN files, for RECORDS and SEARCH; a file of move lists, for REVIEW.")
    private Path base;

    private enum Part {
        // These measure Linear Domination: move files, grading, running students' programs, solving and playing.
        FILES,
        GRADE,
        RUN,
        SOLVER,
        OPPONENT,
        // These measure Othello's move generation, search, game records and review.
        PERFT,
        ENDGAMES,
        POSITIONS,
        RECORDS,
        SEARCH,
        REVIEW,
        // These play Othello matches, the first three against other engines.
        GTP,
        NTEST,
        ZEBRA,
        EXPERTS,
        STRENGTHS,
        // These measure Power Grid.
        POWERGRID,
        SETUPS,
        LEVELS,
        AUDIT,
        SIMULATE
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
            Processes.deleteAll(scratch);
        }
        return 0;
    }

    private void run(Part part, Path scratch) throws IOException {
        switch (part) {
            case FILES -> FileBenchmark.run(scratch, Optional.ofNullable(earlier));
            case GRADE -> GradeBenchmark.run(scratch, required(earlier, "--earlier"));
            case RUN -> RunBenchmark.run(scratch, required(earlier, "--earlier"));
            case SOLVER -> DominationBenchmark.solver();
            case OPPONENT -> DominationBenchmark.matches();
            case PERFT -> OthelloBenchmark.perft();
            case ENDGAMES ->
                OthelloBenchmark.problems(required(problems, "--problems"), Optional.ofNullable(solver), scratch);
            case POSITIONS -> OthelloBenchmark.positions(required(problems, "--problems"));
            case SEARCH -> OthelloBenchmark.search(required(base, "--base"));
            case RECORDS -> OthelloBenchmark.base(required(base, "--base"), Optional.ofNullable(earlier), scratch);
            case REVIEW -> ReviewBenchmark.run(required(base, "--base"), required(earlier, "--earlier"), scratch);
            case GTP -> gtp.forEach(new OthelloMatch(games, seed)::againstGtp);
            case NTEST -> new OthelloMatch(games, seed).againstNtest(required(ntest, "--ntest"));
            case ZEBRA -> new OthelloMatch(games, seed).againstZebra(required(zebra, "--zebra"));
            case EXPERTS -> new OthelloMatch(games, seed).againstEarlier(required(earlier, "--earlier"), walls);
            case STRENGTHS -> new OthelloMatch(games, seed).strengths();
            case POWERGRID -> PowerGridBenchmark.againstEarlier(required(earlier, "--earlier"), games, seed);
            case SETUPS -> PowerGridBenchmark.setUps(games, seed);
            case LEVELS -> PowerGridBenchmark.levels(games, seed);
            case AUDIT -> PowerGridBenchmark.audit(games, seed);
            case SIMULATE -> PowerGridBenchmark.simulate(required(earlier, "--earlier"));
        }
    }

    private static <T> T required(T value, String option) {
        return Objects.requireNonNull(value, "this part needs " + option);
    }
}
