package lineardom.othello.computer;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Optional;
import java.util.Random;
import lineardom.othello.records.FourLineSave;
import lineardom.othello.rules.Board;
import lineardom.othello.rules.Boards;
import lineardom.othello.rules.Piece;
import lineardom.othello.rules.Square;
import lineardom.othello.rules.Start;
import lineardom.search.AlphaBeta;
import lineardom.search.Level;
import lineardom.search.TranspositionTable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class EngineTest {
    @ParameterizedTest
    @EnumSource(Start.class)
    void theBitboardsAgreeWithTheBoardAndAStableDiscNeverTurns(Start start) {
        Random random = new Random(start.ordinal());
        for (int game = 0; game < 60; game++) {
            Board board = Boards.started(start, game % 2 * random.nextInt(14), random);
            BitBoard bits = BitBoard.of(board);
            long[] stable = new long[2];
            for (int ply = 0; board.outcome().isEmpty(); ply++) {
                assertFalse(bits.isOver());
                assertEquals(
                        board.validMoves().stream()
                                .mapToLong(move -> 1L << move.index())
                                .sum(),
                        bits.moves());
                stable[ply % 2] |= Bits.stable(bits.own(), bits.opposing(), bits.empty());
                assertEquals(0, stable[ply % 2] & ~bits.own());
                bits = bits.after(
                        Boards.playAtRandom(board, random).map(Square::index).orElse(BitBoard.PASS));
                assertEquals(BitBoard.of(board), bits);
            }
            assertTrue(bits.isOver());
        }
    }

    @Test
    void theSolverAgreesWithPlainMinimaxOnTheBoard() {
        Random random = new Random(7);
        for (int game = 0; game < 80; game++) {
            Board board = endgame(game % 8, random);
            Endgame.Solution solution = Endgame.solve(BitBoard.of(board), () -> {});
            assertEquals(minimax(board), solution.margin(), () -> FourLineSave.write(board));
            assertEquals(board.validMoves().isEmpty(), solution.move().isEmpty());
            solution.move().ifPresent(move -> assertEquals(solution.margin(), -minimax(after(move, board))));
        }
    }

    @Test
    void deeperInTheEndgameTheSolverAgreesWithTheSharedSearch() {
        Random random = new Random(8);
        for (int game = 0; game < 30; game++) {
            BitBoard board = BitBoard.of(endgame(11 + game % 5, random));
            if (!board.isOver()) {
                int value = new AlphaBeta(new HardMidgame(board, 0), new TranspositionTable(16))
                        .solve(Long.MAX_VALUE, positions -> {})
                        .orElseThrow()
                        .value();
                assertEquals(HardMidgame.valueOf(Endgame.solve(board, () -> {}).margin()), value);
            }
        }
    }

    @Test
    void mediumBeatsEasyWithLegalMovesAroundUnplayableSquares() {
        Random random = new Random(9);
        int wins = 0;
        for (int game = 0; game < 12; game++) {
            Board board = Boards.started(Start.values()[game % 6], 4, random);
            Piece medium = Piece.values()[game / 6];
            while (board.outcome().isEmpty()) {
                board.forfeitIfForced();
                Level level = board.toMove().piece() == medium ? Level.MEDIUM : Level.EASY;
                assertEquals(Optional.empty(), board.makeMove(Opponent.choose(level, board, random)));
            }
            wins += board.count(medium) > board.count(medium.opposite()) ? 1 : 0;
        }
        assertTrue(wins >= 11, "wins: " + wins);
    }

    private static Board endgame(int empties, Random random) {
        Board board = Boards.started(Start.STANDARD, random.nextInt(8), random);
        while (board.outcome().isEmpty() && BitBoard.of(board).empties() > empties) {
            Boards.playAtRandom(board, random);
        }
        return board;
    }

    private static int minimax(Board board) {
        if (board.outcome().isPresent()) {
            int lead = board.count(board.toMove().piece())
                    - board.count(board.toMove().piece().opposite());
            return lead
                    + Integer.signum(lead)
                            * (int) Square.ALL.stream()
                                    .filter(square -> board.at(square).canPlay())
                                    .count();
        }
        Board passed = new Board(board);
        return passed.forfeitIfForced()
                ? -minimax(passed)
                : board.validMoves().stream()
                        .mapToInt(move -> -minimax(after(move, board)))
                        .max()
                        .orElseThrow();
    }

    private static Board after(Square move, Board board) {
        Board next = new Board(board);
        next.makeMove(move);
        return next;
    }
}
