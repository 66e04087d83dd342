package lineardom.othello.records;

import java.util.List;
import lineardom.io.UserError;
import lineardom.othello.computer.BitBoard;
import lineardom.othello.rules.Board;
import lineardom.othello.rules.Piece;
import lineardom.othello.rules.Position;
import lineardom.othello.rules.Square;
import lineardom.othello.rules.Start;
import lineardom.othello.rules.UnplayablePosition;

/**
 * The discs and the side to move. It follows the rules as a {@link Board} does, fast enough for a whole base of games.
 */
public record Snapshot(BitBoard bits, Piece toMove) {
    public static final Snapshot STANDARD = of(Start.STANDARD.positions(), Piece.BLACK);

    public static Snapshot of(Board board) {
        return new Snapshot(BitBoard.of(board), board.toMove().piece());
    }

    public static Snapshot of(List<Position> positions, Piece toMove) {
        return of(new Board(positions, toMove));
    }

    public List<Position> positions() {
        return Square.ALL.stream().map(this::at).toList();
    }

    public boolean isOver() {
        return bits.isOver();
    }

    public int count(Piece piece) {
        return Long.bitCount(piece == toMove ? bits.own() : bits.opposing());
    }

    /** In a finished game the empty squares go to the winner, and are split in a tie. */
    public int officialCount(Piece piece) {
        int lead = Integer.signum(count(piece) - count(piece.opposite()));
        return count(piece) + (isOver() ? bits.empties() * (lead + 1) / 2 : 0);
    }

    /** The same, unless the side to move has no move. */
    public Snapshot afterAnyForfeit() {
        return bits.moves() == 0 ? new Snapshot(bits.after(BitBoard.PASS), toMove.opposite()) : this;
    }

    /** A forfeit that must come first is implied. An illegal move is a {@link UserError}. */
    public Snapshot after(Square move) {
        if (bits.allows(move.index())) {
            return new Snapshot(bits.after(move.index()), toMove.opposite());
        }
        if (bits.moves() == 0 && !isOver()) {
            return afterAnyForfeit().after(move);
        }
        throw new UserError(
                new Board(positions(), toMove).faultOf(move).orElseThrow().explain(move));
    }

    private Position at(Square square) {
        long bit = 1L << square.index();
        if (((bits.own() | bits.opposing()) & bit) != 0) {
            return new Position((bits.own() & bit) != 0 ? toMove : toMove.opposite());
        }
        return (bits.empty() & bit) != 0 ? new Position() : new UnplayablePosition();
    }
}
