package lineardom.othello.keyboard;

import java.util.ArrayList;
import java.util.List;
import lineardom.othello.records.GameRecord;
import lineardom.othello.records.Result;
import lineardom.othello.records.Snapshot;
import lineardom.othello.rules.Board;
import lineardom.othello.rules.Piece;
import lineardom.othello.rules.Square;

/**
 * One entry in the undo history of an Othello game: the game so far, the move that led to it, and who made that move.
 * The first entry has no such move, so it is treated as following a forfeit (a forced pass).
 */
record Turn(GameRecord record, Move move, Piece mover) {
    /**
     * Returns every turn of the game from its start, including the forfeits that a record leaves out. A concession is a
     * turn of its own, so that it can be undone.
     */
    static List<Turn> allOf(GameRecord game) {
        GameRecord start = game.upTo(0).withoutResult();
        Turn first = new Turn(start, Move.FORFEIT, start.now().toMove().opposite());
        List<Turn> turns = new ArrayList<>(List.of(first));
        turns.addAll(first.followedBy(game.moves()));
        Turn last = turns.get(turns.size() - 1);
        // Only the last turn has the whole game, with its recorded result.
        game.concededBy()
                .ifPresentOrElse(
                        loser -> {
                            Snapshot end = last.record.now();
                            if (!end.canMove() && end.toMove() != loser) {
                                turns.add(last.after(Move.FORFEIT));
                            }
                            turns.add(new Turn(game, Move.CONCEDE, loser));
                        },
                        () -> turns.set(turns.size() - 1, new Turn(game, last.move, last.mover)));
        return turns;
    }

    /** Returns the turns that these legal moves lead through, with the forfeits between them. */
    List<Turn> followedBy(List<Square> moves) {
        List<Turn> turns = new ArrayList<>();
        Turn last = this;
        for (Square move : moves) {
            if (!last.record.now().canMove()) {
                last = last.after(Move.FORFEIT);
                turns.add(last);
            }
            last = last.after(new Move.Place(move));
            turns.add(last);
        }
        return turns;
    }

    /** Returns the turn after the given move, which must be legal. */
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
            // A board lets only the player to move concede, but a record's loser may have conceded out of turn.
            board = new Board(record.now().positions(), board.player(Piece.BLACK), board.player(Piece.WHITE), mover);
            board.concede();
        }
        return board;
    }
}
