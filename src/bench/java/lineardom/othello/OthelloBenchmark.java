package lineardom.othello;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.IntStream;
import lineardom.bench.Processes;
import lineardom.bench.Tally;
import lineardom.io.Words;
import lineardom.othello.computer.Opponent;
import lineardom.othello.rules.Board;
import lineardom.othello.rules.Piece;
import lineardom.othello.rules.Square;
import lineardom.othello.rules.Start;
import lineardom.othello.text.MoveList;
import lineardom.search.Hashing;
import lineardom.search.Level;

/** The move generator and the solver beside plainer versions of themselves, and {@code hard} beside another engine. */
public final class OthelloBenchmark {
    private static final int OPENINGS = 20;
    private static final int OPENING_PLIES = 6;

    private OthelloBenchmark() {}

    public static void perft() {
        double seconds = Processes.lineardom("othello", "perft", 11).seconds();
        long start = System.nanoTime();
        long leaves = countOnBoard(standard(), 8);
        System.out.printf(
                "perft 11: %.2f s, %,.0f sequences a second; Board's own moves (perft 8): %,.0f a second%n",
                seconds, 212_258_800 / seconds, leaves / Processes.secondsSince(start));
    }

    /** Checks each answer against the best moves and margin that the file gives after its semicolon. */
    public static void problems(Path file, int count) throws IOException {
        List<String> problems = Files.readAllLines(file).stream()
                .filter(line -> !line.isBlank())
                .limit(count)
                .toList();
        Processes.Timed run =
                Processes.lineardom("othello", "solve", Files.write(Path.of("target/benchmark.obf"), problems));
        long right = IntStream.range(0, problems.size())
                .filter(i -> isRight(run.lines().get(i), problems.get(i)))
                .count();
        System.out.printf(
                "solve, the first %d of %s: %d right, %.1f s (quoted, not run: Edax 4.6 takes 13 s for"
                        + " FForum 40 to 44)%n",
                problems.size(), file.getFileName(), right, run.seconds());
    }

    /** Each random opening is played once with each colour. */
    public static void match(String command) throws IOException {
        Tally tally = new Tally();
        for (int game = 0; game < 2 * OPENINGS; game++) {
            try (GtpOpponent opponent = new GtpOpponent(command)) {
                tally.game(play(opponent, Piece.values()[game % 2], new Random(Hashing.mix(game / 2)), tally));
            }
        }
        System.out.printf("hard against %s: %s%n", command, tally);
    }

    private static int play(GtpOpponent opponent, Piece hard, Random random, Tally tally) throws IOException {
        opponent.ask("boardsize 8");
        opponent.ask("clear_board");
        Board board = standard();
        for (int ply = 0; board.outcome().isEmpty(); ply++) {
            board.forfeitIfForced();
            Piece mover = board.toMove().piece();
            Square move;
            if (ply < OPENING_PLIES || mover == hard) {
                move = ply < OPENING_PLIES
                        ? Opponent.choose(Level.EASY, board, random)
                        : tally.timed(() -> Opponent.choose(Level.HARD, board, random));
                opponent.ask("play " + Words.of(mover) + " " + move);
            } else {
                move = MoveList.square(opponent.ask("genmove " + Words.of(mover)));
            }
            board.makeMove(move).ifPresent(fault -> {
                throw new IllegalStateException(fault.explain(move));
            });
        }
        return board.count(hard) - board.count(hard.opposite());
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

    private static Board standard() {
        return new Board(Start.STANDARD.positions(), Piece.BLACK);
    }
}
