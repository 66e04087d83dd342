package lineardom.othello.computer;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import lineardom.othello.rules.Square;

/**
 * A pattern of the evaluation network: a set of squares, such as an edge or a corner block, whose discs are judged
 * together. Each of the 3^n ways to fill its n squares has a row of {@link Weights}, numbered from {@code firstRow}. A
 * shape stands for all of its rotations and reflections, which share those rows.
 */
record PatternShape(List<Integer> squares, int firstRow) {
    /** This row has no weights, and pads a list of rows. */
    static final int NO_ROW = 0;

    // The next rows are for counts from 0 to 64: of empty squares, and of each side's moves and stable discs.
    static final int EMPTIES = 1;
    static final int OWN_MOVES = EMPTIES + 65;
    static final int OPPOSING_MOVES = OWN_MOVES + 65;
    static final int OWN_STABLE = OPPOSING_MOVES + 65;
    static final int OPPOSING_STABLE = OWN_STABLE + 65;

    private static final int FIRST_PATTERN_ROW = OPPOSING_STABLE + 65;
    private static final List<PatternShape> ALL = new ArrayList<>();

    static final List<PatternShape> OF_EVERY_BOARD = add(
            "a1 b1 c1 d1 e1 f1 g1 h1 b2 g2",
            "a1 b1 c1 d1 e1 a2 b2 c2 d2 e2",
            "a1 b1 c1 a2 b2 c2 a3 b3 c3",
            "a1 b1 c1 d1 a2 b2 c2 a3 b3 a4",
            "b2 c2 d2 b3 c3 d3 b4 c4 d4",
            "a2 b2 c2 d2 e2 f2 g2 h2",
            "a3 b3 c3 d3 e3 f3 g3 h3",
            "a4 b4 c4 d4 e4 f4 g4 h4",
            "a1 b2 c3 d4 e5 f6 g7 h8",
            "b1 c2 d3 e4 f5 g6 h7",
            "c1 d2 e3 f4 g5 h6",
            "d1 c2 b3 a4 e1 d2 c3 b4 a5");

    /** These replace the first two shapes on an edge whose middle squares (here d1 and e1) can take no disc. */
    static final List<PatternShape> OF_A_SPLIT_EDGE = add("a1 b1 c1 f1 g1 h1 b2 g2", "a1 b1 c1 a2 b2 c2 d2 e2");

    /** These are the squares around an unplayable one (a wall), for each of the places in {@link #WALLS}. */
    static final List<PatternShape> AROUND_A_WALL = add(
            "b1 c1 d1 a2 b2 a3 c2 b3 a4",
            "a1 c1 d1 e1 a2 b2 c2 d2",
            "a1 b1 d1 e1 a2 b2 c2 d2 e2",
            "b1 c1 e1 f1 b2 c2 d2 e2 f2",
            "a1 b1 c1 a2 c2 a3 b3 c3",
            "b1 c1 d1 b2 d2 b3 c3 d3",
            "c1 d1 e1 c2 e2 c3 d3 e3",
            "b2 c2 d2 b3 d3 b4 c4 d4",
            "c2 d2 e2 c3 e3 c4 d4 e4",
            "c3 d3 e3 c4 e4 c5 d5 e5");

    /** Every square of the board is a rotation or reflection of one of these ten. */
    static final List<Integer> WALLS = named("a1 b1 c1 d1 b2 c2 d2 c3 d3 d4");

    static final int ROWS = nextRow();

    /** Returns the squares as they lie after one of the board's eight symmetries. */
    List<Integer> image(int symmetry) {
        return squares.stream().map(square -> BitBoard.turned(square, symmetry)).toList();
    }

    /** Maps each row to the earlier of itself and its mirror image's row, so that the two share their weights. */
    static int[] canonicalRows() {
        int[] canonicalRows = IntStream.range(0, ROWS).toArray();
        for (PatternShape shape : ALL) {
            int[] mirrored = shape.mirroredStates();
            for (int state = 0; state < mirrored.length; state++) {
                canonicalRows[shape.firstRow + state] = shape.firstRow + Math.min(state, mirrored[state]);
            }
        }
        return canonicalRows;
    }

    /** Maps each state to its mirror image. A shape that is not symmetric maps each state to itself. */
    private int[] mirroredStates() {
        List<Integer> mirror = IntStream.range(1, BitBoard.SYMMETRIES)
                .mapToObj(this::image)
                .filter(image -> image.containsAll(squares) && !image.equals(squares))
                .findFirst()
                .orElse(squares);
        // A state is a base-3 number with a digit for each square. Each pass adds a digit, at its mirrored place.
        int[] mirrored = {0};
        for (int square : mirror) {
            int[] shorter = mirrored;
            int unit = statesOf(squares.indexOf(square));
            mirrored = new int[3 * shorter.length];
            Arrays.setAll(mirrored, state -> shorter[state % shorter.length] + state / shorter.length * unit);
        }
        return mirrored;
    }

    private static List<PatternShape> add(String... shapes) {
        int first = ALL.size();
        for (String squares : shapes) {
            ALL.add(new PatternShape(named(squares), nextRow()));
        }
        return List.copyOf(ALL.subList(first, ALL.size()));
    }

    private static int nextRow() {
        return FIRST_PATTERN_ROW
                + ALL.stream().mapToInt(shape -> statesOf(shape.squares.size())).sum();
    }

    private static int statesOf(int squares) {
        return (int) Math.round(Math.pow(3, squares));
    }

    private static List<Integer> named(String squares) {
        return Stream.of(squares.split(" "))
                .map(name -> Square.named(name).orElseThrow().index())
                .toList();
    }
}
