package lineardom.othello.rules;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Optional;
import lineardom.othello.records.FourLineSave;
import lineardom.othello.text.BoardText;
import lineardom.othello.text.MoveList;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BoardTest {
    @Test
    void aMoveTurnsEveryTrappedRunAndAnUnplayableSquareEndsALine() {
        Board board = Boards.drawn(Piece.BLACK, """
                B . B . . . . .
                . W W . . . . .
                B W . W * B . .
                . W W . . . . .
                . . W . . . . .
                . . . . . . . .
                . . B . . . . .
                . . . . . . . .
                """);
        assertEquals(Optional.empty(), board.makeMove(MoveList.square("c3")));
        assertEquals("""
                  a b c d e f g h
                1 B . B . . . . .
                2 . B B . . . . .
                3 B B B W * B . .
                4 . W W . . . . .
                5 . . W . . . . .
                6 . . . . . . . .
                7 . . B . . . . .
                8 . . . . . . . .""", BoardText.draw(board));
    }

    @ParameterizedTest
    @CsvSource({"a1, OCCUPIED", "d1, UNPLAYABLE", "h8, TURNS_NOTHING"})
    void anIllegalMoveGivesItsFaultAndChangesNothing(String square, Fault fault) {
        Board board = Boards.drawn(Piece.BLACK, "B W . *");
        String before = FourLineSave.write(board);
        assertEquals(Optional.of(fault), board.makeMove(MoveList.square(square)));
        assertEquals(before, FourLineSave.write(board));
    }

    @Test
    void onlyAPlayerWithNoMoveForfeits() {
        Board board = Boards.drawn(Piece.WHITE, "B W . .");
        assertTrue(board.forfeitIfForced());
        assertFalse(board.forfeitIfForced());
        assertEquals(Piece.BLACK, board.toMove().piece());
    }

    @Test
    void theBoardRecordsAWinATieOrAConcession() {
        Player black = Player.unnamed(Piece.BLACK);
        Player white = Player.unnamed(Piece.WHITE);
        Board won = Boards.drawn(Piece.BLACK, "B W . .");
        Board conceded = new Board(won);
        won.makeMove(MoveList.square("c1"));
        conceded.concede();
        assertEquals(Optional.of(new Outcome.Win(black, white, false)), won.outcome());
        assertEquals(Optional.of(new Outcome.Win(white, black, true)), conceded.outcome());
        assertEquals(
                Optional.of(new Outcome.Tie()),
                Boards.drawn(Piece.BLACK, "B W * .").outcome());
    }
}
