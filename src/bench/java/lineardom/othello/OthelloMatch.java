package lineardom.othello;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.stream.IntStream;
import lineardom.bench.Processes;
import lineardom.bench.Tally;
import lineardom.io.Words;
import lineardom.othello.computer.BitBoard;
import lineardom.othello.computer.Expert;
import lineardom.othello.computer.Opponent;
import lineardom.othello.computer.Strength;
import lineardom.othello.rules.Board;
import lineardom.othello.rules.Piece;
import lineardom.othello.rules.Position;
import lineardom.othello.rules.Square;
import lineardom.othello.rules.Start;
import lineardom.othello.rules.UnplayablePosition;
import lineardom.othello.text.MoveList;
import lineardom.search.Hashing;
import lineardom.search.Level;

/** {@code expert} against another player. Each random opening is played once with each colour, a game on each core. */
public final class OthelloMatch {
    private static final int OPENING_PLIES = 6;

    /** An opening that either side leads by more is decided by the draw and not by the players. */
    private static final double EVEN = 4;

    private final int games;
    private final long seed;

    /** A player. It is told of every move that it does not make itself. */
    private interface Rival extends AutoCloseable {
        Square move(Board board) throws IOException;

        default void see(Piece mover, Square move) throws IOException {}

        @Override
        default void close() {}
    }

    private record Side(Piece piece, Rival player, Tally tally) {}

    public OthelloMatch(int games, long seed) {
        this.games = games;
        this.seed = seed;
    }

    public void againstGtp(String command) {
        play(Strength.FULL, command, random -> List.of(), random -> {
            GtpOpponent engine = new GtpOpponent(command);
            return new Rival() {
                @Override
                public Square move(Board board) throws IOException {
                    return MoveList.square(
                            engine.ask("genmove " + Words.of(board.toMove().piece())));
                }

                @Override
                public void see(Piece mover, Square move) throws IOException {
                    engine.ask("play " + Words.of(mover) + " " + move);
                }

                @Override
                public void close() {
                    engine.close();
                }
            };
        });
    }

    public void againstHard() {
        play(Strength.FULL, "hard, h4 and h5 unplayable", random -> List.of(31, 39), OthelloMatch::hard);
    }

    public void againstHardAmongWalls() {
        play(
                Strength.FULL,
                "hard, 2 to 6 random squares unplayable",
                random -> random.ints(0, 64)
                        .filter(square -> Start.STANDARD.positions().get(square).canPlay())
                        .distinct()
                        .limit(2 + random.nextInt(5))
                        .boxed()
                        .toList(),
                OthelloMatch::hard);
    }

    /** The lowest against {@code easy} and {@code medium}, and each other against the one below. */
    public void strengths() {
        for (Level level : List.of(Level.EASY, Level.MEDIUM)) {
            play(
                    new Strength(1),
                    Words.of(level),
                    random -> List.of(),
                    random -> board -> Opponent.choose(level, board, random));
        }
        for (int rung = 2; rung <= Strength.FULL.rung(); rung++) {
            Strength below = new Strength(rung - 1);
            play(new Strength(rung), "strength " + below.rung(), random -> List.of(), random -> expert(below, random));
        }
    }

    private static Rival expert(Strength strength, Random random) {
        return board -> Opponent.choose(Level.EXPERT, strength, board, random, Double.POSITIVE_INFINITY);
    }

    private static Rival hard(Random random) {
        return board -> Opponent.choose(Level.HARD, board, random);
    }

    private void play(
            Strength strength,
            String name,
            Function<Random, List<Integer>> unplayable,
            Function<Random, Rival> rivals) {
        Tally ours = new Tally();
        Tally theirs = new Tally();
        AtomicInteger next = new AtomicInteger();
        IntStream.range(0, games).parallel().forEach(unused -> {
            int game = next.getAndIncrement();
            Random random = new Random(Hashing.mix(Hashing.mix(seed) + game / 2));
            List<Position> start = new ArrayList<>(Start.STANDARD.positions());
            unplayable.apply(random).forEach(square -> start.set(square, new UnplayablePosition()));
            try (Rival rival = rivals.apply(random)) {
                Board board = new Board(start, Piece.BLACK);
                List<Square> opening = evenOpening(board, random);
                Side own = new Side(Piece.values()[game % 2], expert(strength, random), ours);
                ours.game(play(board, opening.iterator(), own, new Side(own.piece.opposite(), rival, theirs)));
            } catch (IOException failure) {
                throw new UncheckedIOException(failure);
            }
            System.err.print(ours + "\r");
        });
        System.out.printf(
                "expert at strength %d against %s: %s; the other: %s%n", strength.rung(), name, ours, theirs.times());
    }

    private static int play(Board board, Iterator<Square> opening, Side own, Side other) throws IOException {
        while (board.outcome().isEmpty()) {
            board.forfeitIfForced();
            Side mover = board.toMove().piece() == own.piece ? own : other;
            boolean chooses = !opening.hasNext();
            long start = System.nanoTime();
            Square move = chooses ? mover.player.move(board) : opening.next();
            if (chooses) {
                mover.tally.move(Processes.secondsSince(start));
            }
            if (!chooses || mover == own) {
                other.player.see(mover.piece, move);
            }
            board.makeMove(move).ifPresent(fault -> {
                throw new IllegalStateException(fault.explain(move));
            });
        }
        return board.count(own.piece) - board.count(other.piece);
    }

    private static List<Square> evenOpening(Board start, Random random) {
        while (true) {
            Board board = new Board(start);
            List<Square> moves = new ArrayList<>();
            while (moves.size() < OPENING_PLIES && !board.validMoves().isEmpty()) {
                moves.add(Opponent.choose(Level.EASY, board, random));
                board.makeMove(moves.get(moves.size() - 1));
            }
            if (!board.validMoves().isEmpty()
                    && Math.abs(new Expert(BitBoard.of(board), new Expert.Budget(100_000, 0), () -> false)
                                    .best()
                                    .value())
                            <= EVEN) {
                return moves;
            }
        }
    }
}
