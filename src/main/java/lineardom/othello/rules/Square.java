package lineardom.othello.rules;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** The coordinates of a square. The top left is a1 and has index 0, b1 has index 1, and h8 has index 63. */
public record Square(int index) {
    public static final int SIDE = 8;
    public static final List<Square> ALL =
            IntStream.range(0, SIDE * SIDE).mapToObj(Square::new).toList();

    /** Reads {@code d3} or {@code D3}. */
    public static Optional<Square> named(String name) {
        return name.length() == 2
                ? at(name.charAt(1) - '1', Character.toLowerCase(name.charAt(0)) - 'a')
                : Optional.empty();
    }

    /** Returns the square at the given offset, or nothing if that is off the board. */
    Optional<Square> step(int down, int right) {
        return at(index / SIDE + down, index % SIDE + right);
    }

    private static Optional<Square> at(int row, int column) {
        return row >= 0 && row < SIDE && column >= 0 && column < SIDE
                ? Optional.of(ALL.get(row * SIDE + column))
                : Optional.empty();
    }

    @Override
    public String toString() {
        return (char) ('a' + index % SIDE) + Integer.toString(index / SIDE + 1);
    }
}
