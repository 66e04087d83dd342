package lineardom.domination.computer;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import lineardom.domination.rules.Board;
import lineardom.domination.rules.Cell;
import lineardom.domination.rules.Direction;
import lineardom.domination.rules.Line;
import lineardom.domination.rules.Rasterizer;
import lineardom.domination.rules.Rules;

/**
 * Numbers every line that could still be drawn in a game, and precomputes its cells, ends and direction, so that the
 * search in {@link FastGame} needs only bit operations. A set of cells is a bitboard: an array of {@link #words} longs,
 * with one bit for each cell, row by row. A play <i>bars</i> the cells and directions that it forbids to later lines.
 */
final class LineTable {
    private final int words;
    private final List<Line> lines;
    private final long[] cells;
    private final int[] lengths;
    private final int[] starts;
    private final int[] ends;
    private final int[] directions;
    private final int[] barredDirections;
    private final Rules rules;

    /** Plays made before the search still bar some lines. For each line, this is how many plies that lasts. */
    private final int[] playsBarred;

    /** For each cell, this holds the set of cells that are barred by a play with an end there. */
    private final long[] bars;

    /** The search tries lines that look equally good in the order in which they are given here. */
    LineTable(Situation situation, List<Line> lines) {
        Board board = situation.board();
        this.words = (board.size() * board.size() + 63) / 64;
        this.lines = lines;
        this.cells = new long[lines.size() * words];
        this.lengths = new int[lines.size()];
        this.starts =
                lines.stream().mapToInt(line -> board.indexOf(line.start())).toArray();
        this.ends = lines.stream().mapToInt(line -> board.indexOf(line.end())).toArray();
        this.directions = new int[lines.size()];
        this.barredDirections = new int[lines.size()];
        this.bars = barsOn(board, situation.rules().ban());
        this.rules = situation.rules();
        this.playsBarred =
                lines.stream().mapToInt(situation.validator()::playsBarred).toArray();
        Rasterizer rasterizer = new Rasterizer(rules);
        Map<Direction, Integer> numbers = new HashMap<>();
        for (int line = 0; line < lines.size(); line++) {
            for (Cell cell : rasterizer.cellsOf(lines.get(line))) {
                add(cells, line * words, board.indexOf(cell));
                lengths[line]++;
            }
            Direction direction = lines.get(line).direction();
            directions[line] = numbers.computeIfAbsent(direction, unseen -> numbers.size());
            barredDirections[line] =
                    numbers.computeIfAbsent(situation.rules().barredBy(direction), unseen -> numbers.size());
        }
    }

    /** Returns the lines that could be valid now or later, including those that a recent play bars for a while. */
    static List<Line> liveLines(Situation situation) {
        Board board = situation.board();
        List<Cell> open = IntStream.range(0, board.size() * board.size())
                .mapToObj(board::cellAt)
                .filter(situation.validator()::mayBeAnEnd)
                .toList();
        List<Line> lines = new ArrayList<>();
        for (int first = 0; first < open.size(); first++) {
            for (int second = first + 1; second < open.size(); second++) {
                Line line = Line.between(open.get(first), open.get(second));
                if (!situation.validator().isBarredForGood(line)) {
                    lines.addAll(
                            situation.rules().orderOfEndsMatters() ? List.of(line, line.reversed()) : List.of(line));
                }
            }
        }
        return lines;
    }

    /** Adds a cell to the set that starts at the given offset of the array. */
    static void add(long[] set, int offset, int cell) {
        set[offset + (cell >> 6)] |= 1L << cell;
    }

    int words() {
        return words;
    }

    int size() {
        return lines.size();
    }

    Line line(int line) {
        return lines.get(line);
    }

    long cells(int line, int word) {
        return cells[line * words + word];
    }

    /** Returns one word of the set of cells that may not be ends while this line is among the last K plays. */
    long bars(int line, int word) {
        return bars[starts[line] * words + word] | bars[ends[line] * words + word];
    }

    /**
     * Tells whether the rules let a recent play bar a line in a way that a set of barred cells cannot express: by its
     * angle, by its midpoint, or by having the same start or the same end.
     */
    boolean hasBarsBetweenLines() {
        return rules.window() > 0
                && (rules.ban() == Rules.Ban.SAME_END || rules.anglesLapse() || rules.barsMidpoints());
    }

    /** Tells whether a line among the last K plays bars another in one of the ways of {@link #hasBarsBetweenLines}. */
    boolean barsLine(int recent, int line) {
        return barsSameEnd(recent, line) || barsAngle(recent, line) || barsMidpoint(recent, line);
    }

    private boolean barsSameEnd(int recent, int line) {
        return rules.ban() == Rules.Ban.SAME_END && (starts[recent] == starts[line] || ends[recent] == ends[line]);
    }

    private boolean barsAngle(int recent, int line) {
        return rules.anglesLapse() && barredDirections[recent] == directions[line];
    }

    private boolean barsMidpoint(int recent, int line) {
        return rules.barsMidpoints() && lines.get(recent).sharesMidpointWith(lines.get(line));
    }

    int playsBarred(int line) {
        return playsBarred[line];
    }

    int direction(int line) {
        return directions[line];
    }

    int directionBarredBy(int line) {
        return barredDirections[line];
    }

    boolean hasEndIn(int line, long[] set) {
        int start = starts[line];
        int end = ends[line];
        return ((set[start >> 6] >>> start | set[end >> 6] >>> end) & 1) != 0;
    }

    /**
     * Returns the cells marked plus twice the cells flipped. That equals the line's length, less the player's own cells
     * on it, plus the opponent's.
     */
    int gain(int line, long[] own, long[] opposing) {
        if (words == 1) {
            return lengths[line] - Long.bitCount(cells[line] & own[0]) + Long.bitCount(cells[line] & opposing[0]);
        }
        int gain = lengths[line];
        for (int word = 0; word < words; word++) {
            gain += Long.bitCount(cells(line, word) & opposing[word]) - Long.bitCount(cells(line, word) & own[word]);
        }
        return gain;
    }

    /** Builds {@link #bars}. Under {@code ban=same-end} the sets stay empty, and {@link #barsLine} applies the ban. */
    private long[] barsOn(Board board, Rules.Ban ban) {
        int area = board.size() * board.size();
        long[] sets = new long[area * words];
        for (int end = 0; end < area && ban != Rules.Ban.SAME_END; end++) {
            add(sets, end * words, end);
            for (int i = 1; ban == Rules.Ban.ROWS_AND_COLUMNS && i <= board.size(); i++) {
                add(sets, end * words, board.indexOf(new Cell(board.cellAt(end).row(), i)));
                add(
                        sets,
                        end * words,
                        board.indexOf(new Cell(i, board.cellAt(end).column())));
            }
        }
        return sets;
    }
}
