package lineardom.othello.computer;

import java.util.function.Predicate;
import java.util.stream.IntStream;
import lineardom.othello.bitboard.MoveGenerator;
import lineardom.othello.rules.Board;
import lineardom.othello.rules.Piece;
import lineardom.othello.rules.Position;
import lineardom.othello.rules.Square;
import lineardom.search.Hashing;

/**
 * An immutable position in the form that the computer players search. Each field is a set of squares, in which bit 0 is
 * a1 and bit 63 is h8: {@code own} has the discs of the player to move, and {@code opposing} the other player's. A
 * square in none of the three sets is unplayable, which means that this game allows no disc there.
 */
public record BitBoard(long own, long opposing, long empty) {
    /** A move is the index of a square, or this value for a pass. */
    public static final int PASS = 64;

    /** The board has this many rotations and reflections. Symmetry 0 is the identity. */
    public static final int SYMMETRIES = 8;

    /** Returns where a square goes under a symmetry, whose bits ask to transpose (4), flip (2) and mirror (1). */
    public static int turned(int square, int symmetry) {
        int transposed = (symmetry & 4) == 0 ? square : square >> 3 | (square & 7) << 3;
        return transposed ^ (symmetry & 1) * 7 ^ (symmetry >> 1 & 1) * 56;
    }

    public static BitBoard of(Board board) {
        Piece mover = board.toMove().piece();
        return new BitBoard(
                where(board, position -> position.holds(mover)),
                where(board, position -> position.holds(mover.opposite())),
                where(board, Position::canPlay));
    }

    public int empties() {
        return Long.bitCount(empty);
    }

    public long unplayable() {
        return ~(own | opposing | empty);
    }

    public boolean allows(int square) {
        return (empty >>> square & 1) != 0 && MoveGenerator.flips(square, own, opposing) != 0;
    }

    public long moves() {
        return MoveGenerator.moves(own, opposing, empty);
    }

    public boolean isOver() {
        return moves() == 0 && MoveGenerator.moves(opposing, own, empty) == 0;
    }

    /** Returns the legal moves, or just a pass if there is none. */
    int[] options() {
        long moves = moves();
        int[] options = new int[Math.max(1, Long.bitCount(moves))];
        for (int i = 0; i < options.length; i++) {
            // With no bit set, the count of zeros is PASS.
            options[i] = Long.numberOfTrailingZeros(moves);
            moves &= moves - 1;
        }
        return options;
    }

    /** Returns the position after the move, from the next player's side. The move is not checked. */
    public BitBoard after(int move) {
        long disc = move == PASS ? 0 : 1L << move;
        long flips = move == PASS ? 0 : MoveGenerator.flips(move, own, opposing);
        return new BitBoard(opposing ^ flips, own ^ flips ^ disc, empty ^ disc);
    }

    public BitBoard turned(int symmetry) {
        return new BitBoard(turnedAll(own, symmetry), turnedAll(opposing, symmetry), turnedAll(empty, symmetry));
    }

    private static long turnedAll(long squares, int symmetry) {
        return IntStream.range(0, 64)
                .mapToLong(square -> (squares >>> square & 1) << turned(square, symmetry))
                .sum();
    }

    /** Returns the position's hash key for the transposition tables. */
    static long key(long own, long opposing) {
        return Hashing.mix(Hashing.mix(own) ^ opposing);
    }

    private static long where(Board board, Predicate<Position> test) {
        return Square.ALL.stream()
                .filter(square -> test.test(board.at(square)))
                .mapToLong(square -> 1L << square.index())
                .sum();
    }
}
