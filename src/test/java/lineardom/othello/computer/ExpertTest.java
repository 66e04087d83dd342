package lineardom.othello.computer;

import static lineardom.othello.computer.Positions.after;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import lineardom.othello.records.Snapshot;
import lineardom.othello.rules.Board;
import lineardom.othello.rules.Boards;
import lineardom.othello.rules.Piece;
import lineardom.othello.rules.Square;
import lineardom.othello.rules.Start;
import lineardom.othello.text.BitBoards;
import lineardom.search.Hashing;
import lineardom.search.Level;
import org.junit.jupiter.api.Test;

class ExpertTest {
    private static final Expert.Budget QUICK = new Expert.Budget(20_000, 12);

    @Test
    void noEstimateIsMoreThanThePlayableSquaresCanHold() {
        BitBoard standard = BitBoards.of(Snapshot.STANDARD);
        long twoWalls = 1L << Square.named("h4").orElseThrow().index()
                | 1L << Square.named("h5").orElseThrow().index();
        BitBoard now = new BitBoard(standard.own(), standard.opposing(), standard.empty() & ~twoWalls);
        String lopsided = "c4 e3 f4 c5 c6 b5 d2 b4 b6 c7 e6 d3 c3 a6 d6 f7 a7 a8 d8 c8 b8 b7 a5 d7 e8 f8 f6 e7 g8";
        for (String move : lopsided.split(" ")) {
            now = now.after(Square.named(move).orElseThrow().index());
        }

        assertEquals(
                62,
                new Expert(now, new Expert.Budget(100_000, 12), () -> false)
                        .best()
                        .value());
    }

    @Test
    void aChoiceIsTheSameWhetherTheGameWasPlayedThroughOrLoaded() {
        Random random = new Random(12);
        RetainedTables playedThrough = new RetainedTables(QUICK);
        List<BitBoard> turns = new ArrayList<>();
        int helped = 0;
        for (BitBoard board = after(44, 0, random); board.empties() > 20 && board.moves() != 0; ) {
            turns.add(board);
            Expert.Judgement best = playedThrough.analyse(turns).best();

            assertEquals(best, new RetainedTables(QUICK).analyse(turns).best());
            helped +=
                    best.plies() - new Expert(board, QUICK, () -> false).best().plies();
            board = board.after(best.move().index());
            board = board.after(
                    board.moves() == 0
                            ? BitBoard.PASS
                            : new Expert(board, QUICK, () -> false)
                                    .best()
                                    .move()
                                    .index());
        }
        assertTrue(helped > 0, "the kept tables gained " + helped + " plies");
    }

    @Test
    void theFourFirstMovesAreMirrorImagesSoNoneLosesAnything() {
        BitBoard start = BitBoard.of(new Board(Start.STANDARD.positions(), Piece.BLACK));
        Expert expert = new Expert(start, new Expert.Budget(200_000, 0), () -> false);
        for (int move : start.options()) {
            Expert.Judgement judged = expert.of(new Square(move));

            assertEquals(expert.best().value(), judged.value());
            assertEquals(new Square(move), judged.move());
            assertTrue(start.after(move).allows(judged.line().get(1).index()));
        }
    }

    @Test
    void aMovesValueDoesNotDependOnWhatWasAskedBefore() {
        BitBoard board = after(36, 0, new Random(13));

        for (Expert.Judgement judgement : new Expert(board, QUICK, () -> false).all()) {
            assertEquals(judgement, new Expert(board, QUICK, () -> false).of(judgement.move()));
        }
    }

    @Test
    void theSolverGivesThePlainSearchsMarginAndTheSameMoveOnAnyNumberOfThreads() {
        Random random = new Random(2);
        for (int unplayable = 0; unplayable < 3; unplayable += 2) {
            BitBoard board = after(Solver.SMALL + 1, unplayable, random);
            Endgame.Solution alone = Solver.solve(board, 1, () -> {});

            assertEquals(Endgame.solve(board, () -> {}).margin(), alone.margin());
            assertEquals(
                    -alone.margin(),
                    Endgame.solve(board.after(alone.move().orElseThrow().index()), () -> {})
                            .margin());
            assertEquals(alone, Solver.solve(board, 4, () -> {}));
        }
    }

    @Test
    void onManyThreadsTheSolverAgreesWithAPlainAlphaBetaThatSharesNoSearchWithIt() {
        Random random = new Random(6);
        for (int round = 0; round < 6; round++) {
            BitBoard board = after(15, round % 3, random);

            Endgame.Solution solution = Solver.solveLarge(board, 512, () -> {});

            int margin = solution.margin();
            assertEquals(margin, plainly(board, margin - 1, margin + 1));
            assertEquals(
                    -margin, plainly(board.after(solution.move().orElseThrow().index()), -margin - 1, -margin + 1));
        }
    }

    @Test
    void theOpeningVariesWithTheSeedAmongMovesOfNearlyEqualValueAndTheMiddleGameDoesNot() {
        BitBoard start = BitBoard.of(Boards.started(Start.STANDARD, 0, new Random(0)));

        assertEquals(4, choicesIn(start).size());
        assertEquals(1, choicesIn(after(36, 0, new Random(7))).size());
        BitBoard early = after(52, 0, new Random(8));
        Expert expert = new Expert(early, QUICK, () -> false);
        choicesIn(early)
                .forEach(move ->
                        assertTrue(expert.of(move).value() > expert.best().value() - 2));
    }

    @Test
    void aMiddlingStrengthMostlyLosesLittleAndNowAndThenALot() {
        Random random = new Random(9);
        double[] losses = IntStream.range(0, 200)
                .mapToDouble(round -> {
                    BitBoard board = after(40, 0, random);
                    Expert judge = new Expert(board, QUICK, () -> false);
                    return judge.best().value()
                            - judge.of(new Strength(4).choose(board, random, () -> false))
                                    .value();
                })
                .sorted()
                .toArray();

        assertTrue(losses[100] < 2, "median " + losses[100]);
        assertTrue(losses[199] > 8, "worst " + losses[199]);
    }

    @Test
    void nearTheEndEveryMoveHasItsExactValueAndItsLineEndsTheGameWithThatMargin() {
        Random random = new Random(3);
        for (int round = 0; round < 120; round++) {
            BitBoard board = after(1 + round % 12, round % 5, random);
            for (Expert.Judgement judgement : new Expert(board, QUICK, () -> false).all()) {
                assertTrue(judgement.exact());
                assertEquals(
                        -Endgame.solve(board.after(judgement.move().index()), () -> {})
                                .margin(),
                        judgement.value());
                BitBoard now = board;
                int sign = 1;
                for (Square move : judgement.line()) {
                    sign = now.moves() == 0 ? sign : -sign;
                    now = now.moves() == 0 ? now.after(BitBoard.PASS) : now;
                    assertEquals(1, now.moves() >>> move.index() & 1);
                    now = now.after(move.index());
                }
                assertTrue(now.isOver());
                assertEquals(judgement.value(), sign * plainly(now, -64, 64));
            }
        }
    }

    @Test
    void aSearchThatIsStoppedStillGivesALegalMove() {
        BitBoard board = after(40, 0, new Random(4));

        Square move = new Expert(board, new Expert.Budget(Long.MAX_VALUE / 4, 0), () -> true)
                .best()
                .move();

        assertEquals(1, board.moves() >>> move.index() & 1);
    }

    @Test
    void evenWithLittleWorkItOutplaysMediumOverAllTheStarts() {
        int margin = 0;
        Random random = new Random(5);
        for (Start start : Start.values()) {
            Board board = Boards.started(start, 3, random);
            while (board.outcome().isEmpty()) {
                board.forfeitIfForced();
                board.makeMove(
                        board.toMove().piece() == Piece.BLACK
                                ? new Expert(BitBoard.of(board), QUICK, () -> false)
                                        .best()
                                        .move()
                                : Opponent.choose(Level.MEDIUM, board, random));
            }
            margin += board.count(Piece.BLACK) - board.count(Piece.WHITE);
        }
        assertTrue(margin > 10 * Start.values().length, "total margin " + margin);
    }

    private static Set<Square> choicesIn(BitBoard board) {
        return IntStream.range(0, 30)
                .mapToObj(seed ->
                        Computer.varied(new Expert(board, QUICK, () -> false), board, new Random(Hashing.mix(seed))))
                .collect(Collectors.toSet());
    }

    /** Exact if that lies inside the window. */
    private static int plainly(BitBoard board, int alpha, int beta) {
        if (board.isOver()) {
            int lead = Long.bitCount(board.own()) - Long.bitCount(board.opposing());
            return lead + Integer.signum(lead) * board.empties();
        }
        int best = alpha;
        for (int move : board.options()) {
            best = best < beta ? Math.max(best, -plainly(board.after(move), -beta, -best)) : best;
        }
        return best;
    }
}
