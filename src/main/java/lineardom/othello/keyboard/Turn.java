package lineardom.othello.keyboard;

import java.util.ArrayList;
import java.util.List;
import lineardom.othello.records.GameRecord;
import lineardom.othello.records.Result;
import lineardom.othello.rules.Board;
import lineardom.othello.rules.Piece;

/** A position: the game so far, its last move, and whose that was. The start counts as following a forfeit. */
record Turn(GameRecord record, Move move, Piece mover) {
    /** From its start, with the forfeits that it leaves out. */
    static List<Turn> allOf(GameRecord game) {
        GameRecord start = game.upTo(0);
        List<Turn> turns = new ArrayList<>(
                List.of(new Turn(start, Move.FORFEIT, start.now().toMove().opposite())));
        for (int made = 1; made <= game.moves().size(); made++) {
            Turn last = turns.get(turns.size() - 1);
            if (last.record.now().bits().moves() == 0) {
                last = last.after(Move.FORFEIT);
                turns.add(last);
            }
            turns.add(new Turn(
                    game.upTo(made),
                    new Move.Place(game.moves().get(made - 1)),
                    last.record.now().toMove()));
        }
        return turns;
    }

    /** The move must be legal. */
    Turn after(Move next) {
        Piece side = record.now().toMove();
        if (next instanceof Move.Place place) {
            return new Turn(record.after(place.square()), next, side);
        }
        return new Turn(
                next == Move.FORFEIT
                        ? record.afterAnyForfeit()
                        : record.with(new Result.Winner(side == Piece.BLACK ? -1 : 1)),
                next,
                side);
    }

    Board board() {
        Board board = record.board();
        if (move == Move.CONCEDE) {
            board.concede();
        }
        return board;
    }
}
