package lineardom.othello.records;

import java.util.List;
import java.util.function.Predicate;
import lineardom.io.UserError;
import lineardom.othello.bitboard.MoveGenerator;
import lineardom.othello.rules.Board;
import lineardom.othello.rules.Piece;
import lineardom.othello.rules.Position;
import lineardom.othello.rules.Square;
import lineardom.othello.rules.Start;
import lineardom.othello.rules.UnplayablePosition;

/**
 * An immutable position. It follows the same rules as {@link Board}, but on bitboards, so that a whole database of
 * games can be replayed quickly. Bit 0 is a1 and bit 63 is h8, and an unplayable square is in none of the three sets.
 *
 * @param own the discs of the side to move
 * @param opposing the discs of the other side
 */
public record Snapshot(long own, long opposing, long empty, Piece toMove) {
    public static final Snapshot STANDARD = of(Start.STANDARD.positions(), Piece.BLACK);

    public static Snapshot of(Board board) {
        return of(Square.ALL.stream().map(board::at).toList(), board.toMove().piece());
    }

    public static Snapshot of(List<Position> positions, Piece toMove) {
        return new Snapshot(
                where(positions, position -> position.holds(toMove)),
                where(positions, position -> position.holds(toMove.opposite())),
                where(positions, Position::canPlay),
                toMove);
    }

    public List<Position> positions() {
        return Square.ALL.stream().map(this::at).toList();
    }

    public int empties() {
        return Long.bitCount(empty);
    }

    public boolean canMove() {
        return MoveGenerator.moves(own, opposing, empty) != 0;
    }

    public boolean allows(Square move) {
        return flipsOf(move) != 0;
    }

    public boolean isOver() {
        return !canMove() && MoveGenerator.moves(opposing, own, empty) == 0;
    }

    public int count(Piece piece) {
        return Long.bitCount(piece == toMove ? own : opposing);
    }

    /** Returns the tournament score: in a finished game the empty squares go to the winner, or are split in a tie. */
    public int officialCount(Piece piece) {
        int lead = Integer.signum(count(piece) - count(piece.opposite()));
        return count(piece) + (isOver() ? empties() * (lead + 1) / 2 : 0);
    }

    /** Passes the turn if the side to move has no move, and otherwise returns this position. */
    public Snapshot afterAnyForfeit() {
        return canMove() ? this : new Snapshot(opposing, own, empty, toMove.opposite());
    }

    /** Makes the move, after a forced pass if one must come first. An illegal move is a {@link UserError}. */
    public Snapshot after(Square move) {
        long flips = flipsOf(move);
        if (flips != 0) {
            return new Snapshot(opposing ^ flips, own ^ flips ^ bitOf(move), empty ^ bitOf(move), toMove.opposite());
        }
        if (!canMove() && !isOver()) {
            return afterAnyForfeit().after(move);
        }
        throw new UserError(
                new Board(positions(), toMove).faultOf(move).orElseThrow().explain(move));
    }

    List<Square> unplayableSquares() {
        return Square.ALL.stream()
                .filter(square -> ((own | opposing | empty) & bitOf(square)) == 0)
                .toList();
    }

    private long flipsOf(Square move) {
        return (empty & bitOf(move)) == 0 ? 0 : MoveGenerator.flips(move.index(), own, opposing);
    }

    private Position at(Square square) {
        long bit = bitOf(square);
        if (((own | opposing) & bit) != 0) {
            return new Position((own & bit) != 0 ? toMove : toMove.opposite());
        }
        return (empty & bit) != 0 ? new Position() : new UnplayablePosition();
    }

    private static long where(List<Position> positions, Predicate<Position> test) {
        return Square.ALL.stream()
                .filter(square -> test.test(positions.get(square.index())))
                .mapToLong(Snapshot::bitOf)
                .sum();
    }

    private static long bitOf(Square square) {
        return 1L << square.index();
    }
}
