package lineardom.othello.computer;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Where the {@link Shape}s lie on a board with certain unplayable squares. */
record Layout(long unplayable, List<Group> groups) {
    private static final List<Integer> EDGE_MIDDLE = List.of(3, 4);
    private static final Layout OPEN = layOut(0);

    /** One turn of a shape. An unplayable square in it reads as empty. */
    record Group(Shape shape, int[] squares) {}

    static Layout of(long unplayable) {
        return unplayable == 0 ? OPEN : layOut(unplayable);
    }

    private static Layout layOut(long unplayable) {
        List<Group> groups = new ArrayList<>();
        for (int index = 0; index < Shape.OF_EVERY_BOARD.size(); index++) {
            Shape usual = Shape.OF_EVERY_BOARD.get(index);
            Set<Set<Integer>> seen = new HashSet<>();
            for (int symmetry = 0; symmetry < BitBoard.SYMMETRIES; symmetry++) {
                boolean split = index < Shape.OF_A_SPLIT_EDGE.size() && covers(unplayable, EDGE_MIDDLE, symmetry);
                if (seen.add(Set.copyOf(usual.image(symmetry)))) {
                    groups.add(group(split ? Shape.OF_A_SPLIT_EDGE.get(index) : usual, symmetry));
                }
            }
        }
        for (int index = 0; index < Shape.WALLS.size(); index++) {
            Set<Integer> seen = new HashSet<>();
            int wall = Shape.WALLS.get(index);
            for (int symmetry = 0; symmetry < BitBoard.SYMMETRIES; symmetry++) {
                if (covers(unplayable, List.of(wall), symmetry) && seen.add(BitBoard.turned(wall, symmetry))) {
                    groups.add(group(Shape.AROUND_A_WALL.get(index), symmetry));
                }
            }
        }
        return new Layout(unplayable, groups);
    }

    private static boolean covers(long unplayable, List<Integer> squares, int symmetry) {
        return squares.stream().allMatch(square -> (unplayable >>> BitBoard.turned(square, symmetry) & 1) != 0);
    }

    private static Group group(Shape shape, int symmetry) {
        return new Group(
                shape, shape.image(symmetry).stream().mapToInt(square -> square).toArray());
    }
}
