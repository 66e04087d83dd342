package lineardom.othello;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import lineardom.bench.Processes;
import lineardom.bench.Tally;
import lineardom.io.Words;
import lineardom.othello.computer.BitBoard;
import lineardom.othello.computer.Expert;
import lineardom.othello.computer.Opponent;
import lineardom.othello.computer.Strength;
import lineardom.othello.records.GameRecord;
import lineardom.othello.records.Snapshot;
import lineardom.othello.records.UnplayableSquares;
import lineardom.othello.rules.Piece;
import lineardom.othello.rules.Position;
import lineardom.othello.rules.Square;
import lineardom.othello.rules.Start;
import lineardom.othello.text.BitBoards;
import lineardom.search.Hashing;
import lineardom.search.Level;

/**
 * Measures the playing strength of our computer level {@code expert} by a match against another player, and prints the
 * score and the time for each move. Each random opening is played once with each colour, and the games run in parallel.
 */
public final class OthelloMatch {
    private static final int OPENING_PLIES = 6;

    /** An opening is rejected if a side leads by more discs than this, since luck would then decide the game. */
    private static final double MAX_OPENING_LEAD = 4;

    private final int games;
    private final long seed;

    /** Makes the other player for one game. */
    private interface PlayerFactory {
        MatchPlayer create(Random random) throws IOException;
    }

    /** The squares of a match's board on which no disc may be placed. */
    public enum Walls {
        NONE,
        H4_H5,
        /** Each opening has two to six unplayable squares, placed at random. */
        RANDOM
    }

    public OthelloMatch(int games, long seed) {
        this.games = games;
        this.seed = seed;
    }

    public void againstGtp(String command) {
        play(Strength.FULL, command, Walls.NONE, random -> new GtpPlayer(command));
    }

    public void againstNtest(String setting) {
        play(Strength.FULL, setting, Walls.NONE, random -> new NtestPlayer(setting));
    }

    public void againstZebra(String setting) {
        play(Strength.FULL, setting, Walls.NONE, random -> new ZebraPlayer(setting));
    }

    public void againstEarlier(Path jar, List<Walls> boards) throws IOException {
        MatchPlayer earlier = new EarlierReleasePlayer(jar);
        boards.forEach(walls -> play(Strength.FULL, "the earlier expert", walls, random -> earlier));
    }

    /** Plays strength 1 against a novice, {@code easy} and {@code medium}, and each other against the one below it. */
    public void strengths() {
        play(new Strength(1), "the novice", Walls.NONE, NovicePlayer::new);
        for (Level level : List.of(Level.EASY, Level.MEDIUM)) {
            play(new Strength(1), Words.of(level), Walls.NONE, random -> MatchPlayer.of(level, Strength.FULL, random));
        }
        for (int number = 2; number <= Strength.FULL.number(); number++) {
            Strength below = new Strength(number - 1);
            play(
                    new Strength(number),
                    "strength " + below.number(),
                    Walls.NONE,
                    random -> MatchPlayer.of(Level.EXPERT, below, random));
        }
    }

    private void play(Strength strength, String name, Walls walls, PlayerFactory factory) {
        Tally ours = new Tally();
        Tally theirs = new Tally();
        AtomicInteger cornersOpen = new AtomicInteger();
        AtomicInteger cornersTaken = new AtomicInteger();
        AtomicInteger next = new AtomicInteger();
        IntStream.range(0, games).parallel().forEach(unused -> {
            int number = next.getAndIncrement();
            Random random = new Random(Hashing.mix(Hashing.mix(seed) + number / 2));
            GameRecord game = evenOpening(startWith(walls, random), random);
            Piece own = Piece.values()[number % 2];
            try (MatchPlayer expert = MatchPlayer.of(Level.EXPERT, strength, random);
                    MatchPlayer rival = factory.create(random)) {
                while (!game.now().isOver()) {
                    game = game.afterAnyForfeit();
                    boolean isOurs = game.now().toMove() == own;
                    long start = System.nanoTime();
                    Square move = (isOurs ? expert : rival).move(game);
                    (isOurs ? ours : theirs).move(Processes.secondsSince(start));
                    if (isOurs && hasOpenCorner(BitBoards.of(game.now()))) {
                        cornersOpen.incrementAndGet();
                        cornersTaken.addAndGet(NovicePlayer.isCorner(move) ? 1 : 0);
                    }
                    game = game.after(move);
                }
            } catch (IOException failure) {
                throw new UncheckedIOException(failure);
            }
            ours.game(game.now().count(own) - game.now().count(own.opposite()));
            System.err.print(ours + "; the other: " + theirs.times() + "\r");
        });
        System.out.printf(
                "expert at strength %d against %s, walls %s: %s; took %d of %d open corners; the other: %s%n",
                strength.number(), name, Words.of(walls), ours, cornersTaken.get(), cornersOpen.get(), theirs.times());
    }

    private static boolean hasOpenCorner(BitBoard board) {
        return Square.ALL.stream().filter(NovicePlayer::isCorner).anyMatch(corner -> board.allows(corner.index()));
    }

    private static Snapshot startWith(Walls walls, Random random) {
        List<Position> discs = Start.STANDARD.positions();
        UnplayableSquares unplayable = switch (walls) {
            case NONE -> UnplayableSquares.read("none");
            case H4_H5 -> UnplayableSquares.read("h4,h5");
            case RANDOM ->
                new UnplayableSquares(random.ints(0, 64)
                        .filter(square -> discs.get(square).canPlay())
                        .distinct()
                        .limit(2 + random.nextInt(5))
                        .mapToObj(Square::new)
                        .toList());
        };
        return Snapshot.of(unplayable.placedOn(discs), Piece.BLACK);
    }

    /** Plays random openings until a short search finds one in which neither side has a clear lead. */
    private static GameRecord evenOpening(Snapshot start, Random random) {
        while (true) {
            GameRecord game = GameRecord.from(start);
            while (game.moves().size() < OPENING_PLIES && game.now().canMove()) {
                game = game.after(Opponent.choose(Level.EASY, game.board(), random));
            }
            BitBoard board = BitBoards.of(game.now());
            if (board.moves() != 0 && Math.abs(quickValueOf(board)) <= MAX_OPENING_LEAD) {
                return game;
            }
        }
    }

    private static double quickValueOf(BitBoard board) {
        Expert expert = new Expert(board, new Expert.Budget(100_000, 0), () -> false);
        return expert.best().value();
    }
}
