package lineardom.othello;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import lineardom.bench.Processes;
import lineardom.othello.computer.SolverCount;
import lineardom.othello.records.PositionText;
import lineardom.othello.rules.Board;
import lineardom.othello.rules.Piece;
import lineardom.othello.rules.Start;
import lineardom.othello.text.BitBoards;

/**
 * Times Othello's move generator, endgame solver and commands on game records. Each public method is one part of the
 * benchmark, and prints its figures. A "peer" is another Othello program that does the same job.
 */
public final class OthelloBenchmark {
    /** This is the known number of move sequences of 11 plies from the standard start. */
    private static final int PERFT_11 = 212_258_800;

    private OthelloBenchmark() {}

    public static void perft() {
        double seconds = Processes.lineardom("othello", "perft", 11).seconds();
        long start = System.nanoTime();
        long leaves = countOnBoard(new Board(Start.STANDARD.positions(), Piece.BLACK), 8);
        System.out.printf(
                "perft 11: %.2f s, %,.0f sequences a second; Board's own moves (perft 8): %,.0f a second%n",
                seconds, PERFT_11 / seconds, leaves / Processes.secondsSince(start));
    }

    /**
     * Solves each problem in a new process, first with our jar and then with the peer. Our answer is checked against
     * the best moves and margin that the file gives. In the peer's command, IN and OUT stand for its files.
     */
    public static void problems(Path file, Optional<String> peer, Path scratch) throws IOException {
        double ours = 0;
        double theirs = 0;
        for (String problem : problemsIn(file)) {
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

    /**
     * Times {@code replay} on a folder of PGN files, and {@code review} on the last game. An earlier jar reads only
     * move lists, up to 100,000 in a file, so it is given the same games in that form.
     */
    public static void base(Path folder, Optional<Path> earlier, Path scratch) throws IOException {
        List<Object> replay = javaArgsForDatabase(folder, "replay");
        Processes.Timed run = Processes.run(Processes.java(replay.toArray()));
        double rate = run.lines().size() / run.seconds();
        System.out.printf(
                "replay: %,d games in %.2f s, %,.0f a second%n", run.lines().size(), run.seconds(), rate);
        replay.addAll(List.of("--to", "moves"));
        List<String> games = Processes.run(Processes.java(replay.toArray())).lines();
        Path list = Files.write(scratch.resolve("games.txt"), games.subList(0, Math.min(games.size(), 100_000)));
        earlier.map(jar -> Processes.run(Processes.java("-Xmx256m", "-jar", jar, "othello", "replay", list)))
                .ifPresent(old -> System.out.printf(
                        "the earlier jar: %,d games in %.2f s; ratio of the rates %.1f%n",
                        old.lines().size(),
                        old.seconds(),
                        rate * old.seconds() / old.lines().size()));
        System.out.printf(
                "review of the last game: %.1f s%n",
                Processes.lineardom("othello", "review", Files.writeString(list, games.get(games.size() - 1)))
                        .seconds());
    }

    /** Prints how many positions the solver visits for each problem in the file. */
    public static void positions(Path file) throws IOException {
        for (String problem : problemsIn(file)) {
            System.out.printf(
                    "solve: %,d positions%n",
                    SolverCount.positionsToSolve(BitBoards.of(PositionText.read(problem, List.of()))));
        }
    }

    /** Times two searches of a folder of PGN files, beside a plain replay of the same files. */
    public static void search(Path folder) throws IOException {
        List<String> replay =
                Processes.java(javaArgsForDatabase(folder, "replay").toArray());
        for (String search : List.of("games --player tamenori", "games --opening f5d6c3d3c4")) {
            Object[] args = javaArgsForDatabase(folder, search).toArray();
            Processes.compare(search, Processes.java(args), "replay", replay, 5);
        }
    }

    private static List<Object> javaArgsForDatabase(Path folder, String command) throws IOException {
        List<Object> args = new ArrayList<>(List.of("-Xmx256m", "-jar", Processes.JAR, "othello"));
        args.addAll(List.of(command.split(" ")));
        try (Stream<Path> files = Files.list(folder)) {
            files.filter(file -> file.toString().endsWith(".pgn")).sorted().forEach(args::add);
        }
        return args;
    }

    private static List<String> problemsIn(Path file) throws IOException {
        return Files.readAllLines(file).stream().filter(line -> !line.isBlank()).toList();
    }

    /** Checks an answer such as {@code g8 +18} against a problem's scores, best first, as in {@code G8:+18; H1:+12}. */
    private static boolean isRight(String answer, String problem) {
        String[] known = problem.replace(" ", "").toLowerCase(Locale.ROOT).split(";");
        return known.length > 1
                && List.of(known).contains(answer.replace(' ', ':'))
                && known[1].endsWith(":" + answer.split(" ")[1]);
    }

    /** Runs perft on the plain {@link Board}. It ignores passes, since no game passes or ends within eight plies. */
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
