package lineardom.othello;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import lineardom.bench.Processes;
import lineardom.othello.rules.Board;
import lineardom.othello.rules.Piece;
import lineardom.othello.rules.Start;

/** The move generator beside a plainer one, and the solver beside another program's. */
public final class OthelloBenchmark {
    private OthelloBenchmark() {}

    public static void perft() {
        double seconds = Processes.lineardom("othello", "perft", 11).seconds();
        long start = System.nanoTime();
        long leaves = countOnBoard(new Board(Start.STANDARD.positions(), Piece.BLACK), 8);
        System.out.printf(
                "perft 11: %.2f s, %,.0f sequences a second; Board's own moves (perft 8): %,.0f a second%n",
                seconds, 212_258_800 / seconds, leaves / Processes.secondsSince(start));
    }

    /**
     * Each problem is a process of its own, ours and then the peer's, and is checked against the best moves and margin
     * that the file gives. In the peer's command, IN and OUT stand for its files.
     */
    public static void problems(Path file, Optional<String> peer, Path scratch) throws IOException {
        double ours = 0;
        double theirs = 0;
        for (String problem : Files.readAllLines(file).stream()
                .filter(line -> !line.isBlank())
                .toList()) {
            Path in = Files.writeString(scratch.resolve("problem.obf"), problem.split(";")[0] + "\n")
                    .toAbsolutePath();
            Processes.Timed run =
                    Processes.run(Processes.java("-Xmx1g", "-jar", Processes.JAR, "othello", "solve", in));
            double seconds = peer.map(command -> Processes.inItsOwnFolder(
                            command.replace("IN", in.toString()).replace("OUT", in + ".out")))
                    .orElse(Double.NaN);
            System.out.printf(
                    "solve: %s, %s, %.1f s; the peer: %.1f s%n",
                    run.lines().get(0),
                    isRight(run.lines().get(0), problem) ? "right" : "WRONG",
                    run.seconds(),
                    seconds);
            ours += run.seconds();
            theirs += seconds;
        }
        System.out.printf("solve, in all: %.1f s; the peer: %.1f s; ratio %.2f%n", ours, theirs, ours / theirs);
    }

    private static boolean isRight(String answer, String problem) {
        String[] known = problem.replace(" ", "").toLowerCase(Locale.ROOT).split(";");
        return known.length > 1
                && List.of(known).contains(answer.replace(' ', ':'))
                && known[1].endsWith(":" + answer.split(" ")[1]);
    }

    /** No game passes or ends within eight plies. */
    private static long countOnBoard(Board board, int depth) {
        return depth == 1
                ? board.validMoves().size()
                : board.validMoves().stream()
                        .mapToLong(move -> {
                            Board next = new Board(board);
                            next.makeMove(move);
                            return countOnBoard(next, depth - 1);
                        })
                        .sum();
    }
}
