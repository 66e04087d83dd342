package lineardom.othello;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import lineardom.console.ExitCode;
import lineardom.console.Progress;
import lineardom.console.Terminal;
import lineardom.io.UserError;
import lineardom.io.Words;
import lineardom.othello.computer.BitBoard;
import lineardom.othello.computer.Endgame;
import lineardom.othello.computer.Solver;
import lineardom.othello.records.GameChoice;
import lineardom.othello.records.GameRecord;
import lineardom.othello.records.PositionText;
import lineardom.othello.records.RecordFile;
import lineardom.othello.records.Snapshot;
import lineardom.othello.records.UnplayableSquares;
import lineardom.othello.rules.Square;
import lineardom.othello.text.BitBoards;
import lineardom.othello.text.Listing;
import lineardom.othello.text.RecordFiles;
import lineardom.othello.text.VariationText;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/**
 * {@code lineardom othello solve}: finds a best move and the exact final lead in discs for each endgame position in a
 * file, and prints a line such as {@code g8 +18} for each. OBF is the usual one-line format of such problems.
 */
@Command(
        name = "solve",
        header = "Solve endgame problems exactly.",
        description = "FILE has one OBF problem a line: 64 squares (X black, O white, - empty, *"
                + " unplayable), a space, and X or O to move; up to 100,000 problems. Prints a best move and"
                + " the mover's final margin, with empty squares going to the winner. A problem has"
                + " its own discs, so --start changes nothing.",
        footer = {"%nExample:", "  lineardom othello solve problems.obf"})
final class SolveCommand implements Callable<Integer> {
    private static final int MAX_EMPTIES = 30;
    /** This limits how many small problems are solved at once, because each needs its own transposition table. */
    private static final int MAX_THREADS = 4;

    private final Terminal terminal;

    @Parameters(paramLabel = "FILE", description = "The problems, a save or a game's record; - is standard input.")
    private Path file;

    @Option(names = "--no-limit", description = "Allow more than 30 empty squares, which takes hours.")
    private boolean noLimit;

    @Option(names = "--threads", paramLabel = "N", description = "For one problem (default: one for each core).")
    private String threads = String.valueOf(Runtime.getRuntime().availableProcessors());

    @Option(names = "--line", description = "After the margin, give best play to the end of the game.")
    private boolean withLine;

    @Mixin
    private GameChoice choice;

    @Mixin
    private BoardOptions options;

    SolveCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws InterruptedException, ExecutionException {
        UnplayableSquares unplayable = options.unplayable();
        int threadCount = Words.number(threads, "--threads", 1, 1024);
        List<BitBoard> problems = problems(unplayable);
        ExecutorService pool = Executors.newFixedThreadPool(Math.min(MAX_THREADS, threadCount));
        try (Progress progress = new Progress(terminal)) {
            long start = System.nanoTime();
            AtomicInteger solved = new AtomicInteger();
            Runnable tick = () -> progress.update(() -> "Solving problem %d of %d: %d s"
                    .formatted(
                            solved.get() + 1,
                            problems.size(),
                            TimeUnit.NANOSECONDS.toSeconds(System.nanoTime() - start)));
            // Small problems run side by side on one thread each. A large one gets every thread when its turn comes.
            List<Optional<Future<String>>> smallAnswers = problems.stream()
                    .map(problem -> Optional.of(problem)
                            .filter(small -> small.empties() <= Solver.SMALL)
                            .map(small -> pool.submit(() -> answer(small, 1, tick))))
                    .toList();
            for (Optional<Future<String>> answer : smallAnswers) {
                progress.result(
                        answer.isPresent()
                                ? answer.get().get()
                                : answer(problems.get(solved.get()), threadCount, tick));
                solved.incrementAndGet();
            }
        } finally {
            pool.shutdownNow();
        }
        return ExitCode.DONE;
    }

    private List<BitBoard> problems(UnplayableSquares unplayable) {
        try (RecordFile source = RecordFiles.open(file, Snapshot.STANDARD, terminal)) {
            boolean isListing = source.kind() == RecordFile.Kind.POSITIONS || source.kind() == RecordFile.Kind.UNKNOWN;
            if (isListing && !choice.isGiven()) {
                return Listing.read(
                        source.lines(),
                        "problems",
                        line -> withinLimit(BitBoards.of(PositionText.read(line, unplayable.squares()))));
            }
            source.startFrom(Snapshot.of(isListing ? options.boardForPositions() : options.board()));
            GameRecord game = choice.from(source, RecordFile.Kind.POSITIONS).game();
            try {
                return List.of(withinLimit(BitBoards.of(game.now())));
            } catch (UserError tooManyEmpties) {
                throw tooManyEmpties.in(source.name());
            }
        }
    }

    private BitBoard withinLimit(BitBoard board) {
        if (board.empties() > MAX_EMPTIES && !noLimit && !board.isOver()) {
            throw new UserError(board.empties() + " empty squares are over the limit of " + MAX_EMPTIES
                    + ", and would take hours; --no-limit lifts it");
        }
        return board;
    }

    private String answer(BitBoard problem, int threads, Runnable tick) {
        Endgame.Solution solution = Solver.solve(problem, threads, tick);
        String answer = solution.move().map(Square::toString).orElse(problem.isOver() ? "none" : "pass") + " "
                + Words.signed(solution.margin());
        if (!withLine || problem.isOver()) {
            return answer;
        }
        List<Square> line = lineOf(problem, solution, threads, tick);
        // Off a terminal the line stays a plain move list, for other programs to read.
        return answer + " "
                + (terminal.showsResults() ? VariationText.line(problem, line) : VariationText.spaced(line));
    }

    /**
     * Returns best play to the end. Each position is solved anew, so the line is the same for any number of threads.
     */
    private static List<Square> lineOf(BitBoard problem, Endgame.Solution first, int threads, Runnable tick) {
        List<Square> line = new ArrayList<>();
        BitBoard now = problem;
        for (Endgame.Solution next = first; !now.isOver(); next = Solver.solve(now, threads, tick)) {
            next.move().ifPresent(line::add);
            now = now.after(next.move().map(Square::index).orElse(BitBoard.PASS));
        }
        return line;
    }
}
