package lineardom.othello;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import lineardom.bench.Processes;
import lineardom.othello.computer.BitBoard;
import lineardom.othello.computer.Solver;
import lineardom.othello.records.GameRecord;
import lineardom.othello.records.MoveListReader;
import lineardom.othello.records.Snapshot;
import lineardom.othello.text.BitBoards;

/**
 * Compares {@code othello review} in today's jar and in an earlier one. It measures the time for a game, and how far
 * the printed move values are from the exact ones, which it finds with the endgame solver.
 */
public final class ReviewBenchmark {
    private static final int GAMES = 10;

    // The error is measured where values are not yet sure to be exact, and the solver still takes only seconds.
    private static final int FEWEST_EMPTIES = 21;
    private static final int MOST_EMPTIES = 26;

    // These are the columns of a row, from 0: No, Side, Move, Value, Best, Value, Loss.
    private static final int PLAYED_VALUE = 3;
    private static final int BEST_VALUE = 5;

    private final String jar;
    private final DoubleSummaryStatistics seconds = new DoubleSummaryStatistics();
    private final DoubleSummaryStatistics errors = new DoubleSummaryStatistics();

    /** A move's number, and the mover's exact final lead in discs after the move played and after the best move. */
    private record ExactRow(int number, int played, int best) {}

    private ReviewBenchmark(String jar) {
        this.jar = jar;
    }

    /** Reviews the last games of a file that has one move list on each line. The two jars take each game in turn. */
    public static void run(Path moveLists, Path earlier, Path scratch) throws IOException {
        List<String> games = Files.readAllLines(moveLists).stream()
                .filter(line -> !line.isBlank())
                .toList();
        ReviewBenchmark ours = new ReviewBenchmark(Processes.JAR);
        ReviewBenchmark theirs = new ReviewBenchmark(earlier.toString());
        for (String game : games.subList(Math.max(0, games.size() - GAMES), games.size())) {
            Path file = Files.writeString(scratch.resolve("game.txt"), game);
            List<ExactRow> exact = solve(MoveListReader.recordOf(game, Snapshot.STANDARD));
            ours.review(file, exact);
            theirs.review(file, exact);
        }
        System.out.printf(
                "review, mean of %d games: %.1f s; the earlier jar: %.1f s; ratio %.2f%n",
                ours.seconds.getCount(),
                ours.seconds.getAverage(),
                theirs.seconds.getAverage(),
                ours.seconds.getSum() / theirs.seconds.getSum());
        System.out.printf(
                "mean error of %d values at %d to %d empty squares: %.3f discs; the earlier jar: %.3f discs%n",
                ours.errors.getCount(),
                FEWEST_EMPTIES,
                MOST_EMPTIES,
                ours.errors.getAverage(),
                theirs.errors.getAverage());
    }

    private void review(Path game, List<ExactRow> exact) {
        Processes.Timed run = Processes.run(Processes.java("-jar", jar, "othello", "review", game));
        seconds.accept(run.seconds());
        for (ExactRow row : exact) {
            String[] printed = run.lines().stream()
                    .filter(line -> line.matches(" *" + row.number() + " +(Black|White) .*"))
                    .findFirst()
                    .orElseThrow()
                    .strip()
                    .split(" +");
            errors.accept(Math.abs(Double.parseDouble(printed[PLAYED_VALUE]) - row.played()));
            errors.accept(Math.abs(Double.parseDouble(printed[BEST_VALUE]) - row.best()));
        }
    }

    private static List<ExactRow> solve(GameRecord game) {
        List<Snapshot> positions = game.beforeEachMove();
        List<ExactRow> rows = new ArrayList<>();
        // The position after one move is the position before the next, so each is solved once.
        Map<BitBoard, Integer> margins = new HashMap<>();
        for (int at = 0; at < positions.size(); at++) {
            BitBoard before = BitBoards.of(positions.get(at));
            if (before.empties() >= FEWEST_EMPTIES && before.empties() <= MOST_EMPTIES) {
                BitBoard after = before.after(game.moves().get(at).index());
                rows.add(new ExactRow(
                        at + 1,
                        -margins.computeIfAbsent(after, ReviewBenchmark::margin),
                        margins.computeIfAbsent(before, ReviewBenchmark::margin)));
            }
        }
        return rows;
    }

    private static int margin(BitBoard position) {
        return Solver.solve(position, Runtime.getRuntime().availableProcessors(), () -> {})
                .margin();
    }
}
