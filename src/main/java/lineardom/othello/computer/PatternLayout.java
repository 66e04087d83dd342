package lineardom.othello.computer;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Lists the groups of squares that the evaluation network reads on one board. Each {@link PatternShape} is placed in
 * all its distinct rotations and reflections. Unplayable squares ("walls") replace some edge shapes and add a shape
 * around each wall, so the layout depends on where they are.
 */
record PatternLayout(long unplayable, List<Group> groups) {
    private static final List<Integer> EDGE_MIDDLE = List.of(3, 4);
    private static final PatternLayout WITHOUT_WALLS = layOut(0);

    /** One rotation or reflection of a shape. An unplayable square in it is read as empty. */
    record Group(PatternShape shape, int[] squares) {}

    static PatternLayout of(long unplayable) {
        return unplayable == 0 ? WITHOUT_WALLS : layOut(unplayable);
    }

    private static PatternLayout layOut(long unplayable) {
        List<Group> groups = new ArrayList<>();
        for (int index = 0; index < PatternShape.OF_EVERY_BOARD.size(); index++) {
            PatternShape usual = PatternShape.OF_EVERY_BOARD.get(index);
            Set<Set<Integer>> seen = new HashSet<>();
            for (int symmetry = 0; symmetry < BitBoard.SYMMETRIES; symmetry++) {
                boolean split =
                        index < PatternShape.OF_A_SPLIT_EDGE.size() && areAllWalls(unplayable, EDGE_MIDDLE, symmetry);
                if (seen.add(Set.copyOf(usual.image(symmetry)))) {
                    groups.add(group(split ? PatternShape.OF_A_SPLIT_EDGE.get(index) : usual, symmetry));
                }
            }
        }
        for (int index = 0; index < PatternShape.WALLS.size(); index++) {
            Set<Integer> seen = new HashSet<>();
            int wall = PatternShape.WALLS.get(index);
            for (int symmetry = 0; symmetry < BitBoard.SYMMETRIES; symmetry++) {
                if (areAllWalls(unplayable, List.of(wall), symmetry) && seen.add(BitBoard.turned(wall, symmetry))) {
                    groups.add(group(PatternShape.AROUND_A_WALL.get(index), symmetry));
                }
            }
        }
        return new PatternLayout(unplayable, groups);
    }

    private static boolean areAllWalls(long unplayable, List<Integer> squares, int symmetry) {
        return squares.stream().allMatch(square -> (unplayable >>> BitBoard.turned(square, symmetry) & 1) != 0);
    }

    private static Group group(PatternShape shape, int symmetry) {
        return new Group(
                shape, shape.image(symmetry).stream().mapToInt(square -> square).toArray());
    }
}
