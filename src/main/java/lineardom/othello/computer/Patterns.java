package lineardom.othello.computer;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import lineardom.othello.rules.Square;

/**
 * The groups of squares that the trained evaluation looks at, and the state of each in one line of play.
 *
 * <p>A group's state is a number in balanced ternary: 1 for the mover's disc, -1 for the opponent's, and 0 for an empty
 * or unplayable square. So a move adds a constant for each disc that it changes, and changing sides is a negation. The
 * states are kept four to a {@code long}, each raised to be positive, so that one addition updates four.
 */
final class Patterns {
    /** Each shape stands for all of its turns and reflections, which share one table of weights. */
    private static final List<String> SHAPES = List.of(
            "b2 a1 b1 c1 d1 e1 f1 g1 h1 g2",
            "a1 b1 c1 d1 e1 a2 b2 c2 d2 e2",
            "a1 b1 c1 a2 b2 c2 a3 b3 c3",
            "a2 b2 c2 d2 e2 f2 g2 h2",
            "a3 b3 c3 d3 e3 f3 g3 h3",
            "a4 b4 c4 d4 e4 f4 g4 h4",
            "b1 c2 d3 e4 f5 g6 h7",
            "c1 d2 e3 f4 g5 h6",
            "d1 e2 f3 g4 h5",
            "e1 f2 g3 h4",
            "a1 b2 c3 d4 e5 f6 g7 h8");

    /** The first shapes lie along an edge. Each has a second table, for an edge with a wall in it such as h4 and h5. */
    private static final int EDGE_SHAPES = 2;

    private static final long EDGE_MIDDLES = 0x1800008181000018L;
    private static final int LONGS = 12;
    private static final int LANE = 0xFFFF;
    private static final int MOST_MOVES = 32;
    private static final int MOST_PLIES = 130;

    // The first slots of a stage's weights are for what is no group of squares.
    private static final int UNUSED = 0;
    private static final int PARITY = 1;
    private static final int OWN_MOVES = 3;
    private static final int OPPOSING_MOVES = OWN_MOVES + MOST_MOVES;

    private static final List<Group> GROUPS = new ArrayList<>();

    /** For each slot, the number of the weight that it has. Mirror images have the same one. */
    static final int[] WEIGHT_OF_SLOT = layOut();

    static final int WEIGHTS = Arrays.stream(WEIGHT_OF_SLOT).max().orElseThrow() + 1;

    private static final long[] EMPTY_BOARD = new long[LONGS];

    /** By square, what one disc of the mover's adds to the states. A 65th square, for no disc, adds nothing. */
    private static final long[] DISC = new long[65 * LONGS];

    static {
        for (int group = 0; group < GROUPS.size(); group++) {
            long place = 1L << 16 * (group % 4);
            for (int square : GROUPS.get(group).squares()) {
                EMPTY_BOARD[group / 4] += place;
                DISC[square * LONGS + group / 4] += place;
                place *= 3;
            }
        }
    }

    /** Where each group's table begins. */
    private final int[] tables = new int[4 * LONGS];

    private final long[] states = new long[MOST_PLIES * LONGS];

    private record Group(List<Integer> squares, int table, int walledTable) {}

    Patterns(long unplayable) {
        Arrays.fill(tables, UNUSED);
        for (int i = 0; i < GROUPS.size(); i++) {
            Group group = GROUPS.get(i);
            long walls = group.squares().stream()
                    .filter(square -> ((unplayable & EDGE_MIDDLES) >>> square & 1) != 0)
                    .count();
            tables[i] = walls == 2 ? group.walledTable() : group.table();
        }
    }

    /** Makes this the position at ply 0. */
    void set(long own, long opposing) {
        System.arraycopy(EMPTY_BOARD, 0, states, 0, LONGS);
        add(0, own, 1);
        add(0, opposing, -1);
    }

    /** Works out the next ply from this one. A pass has no disc and no flips. */
    void move(int ply, long disc, long flips) {
        int next = (ply + 1) * LONGS;
        // Most moves turn one disc or two, so those share the pass that copies the states.
        long later = flips & flips - 1;
        int placed = firstOf(disc);
        int first = firstOf(flips);
        int second = firstOf(later);
        for (int i = 0; i < LONGS; i++) {
            long turned = DISC[first + i] + DISC[second + i];
            states[next + i] = 2 * (EMPTY_BOARD[i] - turned) - states[next - LONGS + i] - DISC[placed + i];
        }
        add(next, later & later - 1, -2);
    }

    /** The sum of a stage's weights for the position at the ply, whose squares are also given. */
    int value(short[] stage, int ply, long own, long opposing, long empty) {
        int sum = stage[PARITY + (Long.bitCount(empty) & 1)]
                + stage[OWN_MOVES + mobility(own, opposing, empty)]
                + stage[OPPOSING_MOVES + mobility(opposing, own, empty)];
        for (int i = 0; i < LONGS; i++) {
            long four = states[ply * LONGS + i];
            sum += stage[tables[4 * i] + ((int) four & LANE)]
                    + stage[tables[4 * i + 1] + ((int) four >>> 16)]
                    + stage[tables[4 * i + 2] + ((int) (four >>> 32) & LANE)]
                    + stage[tables[4 * i + 3] + (int) (four >>> 48)];
        }
        return sum;
    }

    /** The slots that {@link #value} adds up, worked out afresh. */
    int[] slotsOf(long own, long opposing, long empty) {
        set(own, opposing);
        int[] slots = new int[GROUPS.size() + 3];
        for (int group = 0; group < GROUPS.size(); group++) {
            slots[group] = tables[group] + ((int) (states[group / 4] >>> 16 * (group % 4)) & LANE);
        }
        slots[GROUPS.size()] = PARITY + (Long.bitCount(empty) & 1);
        slots[GROUPS.size() + 1] = OWN_MOVES + mobility(own, opposing, empty);
        slots[GROUPS.size() + 2] = OPPOSING_MOVES + mobility(opposing, own, empty);
        return slots;
    }

    private void add(int at, long discs, int times) {
        for (long left = discs; left != 0; left &= left - 1) {
            int square = firstOf(left);
            for (int i = 0; i < LONGS; i++) {
                states[at + i] += times * DISC[square + i];
            }
        }
    }

    /** Where the lowest of the squares begins in {@link #DISC}. */
    private static int firstOf(long squares) {
        return Long.numberOfTrailingZeros(squares) * LONGS;
    }

    private static int mobility(long own, long opposing, long empty) {
        return Math.min(MOST_MOVES - 1, Long.bitCount(Bits.moves(own, opposing, empty)));
    }

    /** Lists the groups, and numbers the weights. */
    private static int[] layOut() {
        int[] weights = IntStream.range(0, OPPOSING_MOVES + MOST_MOVES).toArray();
        int count = weights.length;
        for (int shape = 0; shape < SHAPES.size(); shape++) {
            List<List<Integer>> images = imagesOf(SHAPES.get(shape));
            List<Integer> first = images.get(0);
            List<Integer> mirror = images.stream()
                    .skip(1)
                    .filter(image -> image.containsAll(first) && !image.equals(first))
                    .findFirst()
                    .orElse(first);
            int[] mirrored =
                    mirroredStates(mirror.stream().mapToInt(first::indexOf).toArray());
            int table = weights.length;
            int copies = shape < EDGE_SHAPES ? 2 : 1;
            weights = Arrays.copyOf(weights, table + copies * mirrored.length);
            for (int slot = table; slot < weights.length; slot++) {
                int state = (slot - table) % mirrored.length;
                weights[slot] = mirrored[state] < state ? weights[slot - state + mirrored[state]] : count++;
            }
            Set<Set<Integer>> seen = new HashSet<>();
            images.stream()
                    .filter(image -> seen.add(Set.copyOf(image)))
                    .forEach(image -> GROUPS.add(new Group(image, table, table + (copies - 1) * mirrored.length)));
        }
        return weights;
    }

    private static List<List<Integer>> imagesOf(String shape) {
        return IntStream.range(0, 8)
                .mapToObj(symmetry -> Stream.of(shape.split(" "))
                        .map(name -> Square.named(name).orElseThrow().index())
                        .map(square -> (symmetry & 4) == 0 ? square : square >> 3 | (square & 7) << 3)
                        .map(square -> square ^ (symmetry & 1) * 7 ^ (symmetry >> 1 & 1) * 56)
                        .toList())
                .toList();
    }

    /** For each state, the one in which each square's digit has gone to the place given. */
    private static int[] mirroredStates(int[] places) {
        int[] mirrored = {0};
        for (int place : places) {
            int[] fewer = mirrored;
            int unit = (int) Math.round(Math.pow(3, place));
            mirrored = new int[3 * fewer.length];
            Arrays.setAll(mirrored, state -> fewer[state % fewer.length] + state / fewer.length * unit);
        }
        return mirrored;
    }
}
