package lineardom.domination.computer;

import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * A simple exact solver of Linear Domination, against which the benchmark measures the real {@link Solver}. It is a
 * bitboard alpha-beta search that tries the largest gain first and has no transposition table. It handles only an empty
 * board of up to 64 cells with K=0, where recent plays restrict nothing.
 */
public final class PlainSolver {
    private final LineTable table;
    private long positions;

    public PlainSolver(Situation empty) {
        table = new LineTable(empty, LineTable.liveLines(empty));
    }

    /** Returns X's final lead in cells if both sides play perfectly. */
    public int value() {
        return search(0, 0, IntStream.range(0, table.size()).toArray(), false, -Long.SIZE, Long.SIZE);
    }

    public long positions() {
        return positions;
    }

    private int search(long own, long opposing, int[] valid, boolean passed, int alpha, int beta) {
        positions++;
        int lead = Long.bitCount(own) - Long.bitCount(opposing);
        if (valid.length == 0) {
            return lead;
        }
        // Each entry holds the line's negated gain above its 16-bit number, so that sorting puts the best first.
        int[] order = new int[valid.length];
        for (int i = 0; i < valid.length; i++) {
            long cells = table.cells(valid[i], 0);
            order[i] = -(Long.bitCount(cells & ~own) + Long.bitCount(cells & opposing)) << 16 | valid[i];
        }
        Arrays.sort(order);
        int best = alpha;
        for (int i = 0; i < order.length && best < beta; i++) {
            int line = order[i] & 0xFFFF;
            long cells = table.cells(line, 0);
            best = Math.max(
                    best, -search(opposing & ~cells, own | cells, validAfter(line, valid), false, -beta, -best));
        }
        // A pass is tried last. A second pass in a row ends the game.
        return best >= beta ? best : Math.max(best, passed ? lead : -search(opposing, own, valid, true, -beta, -best));
    }

    private int[] validAfter(int drawn, int[] valid) {
        long[] cells = {table.cells(drawn, 0)};
        int[] left = new int[valid.length];
        int count = 0;
        for (int line : valid) {
            if (!table.hasEndIn(line, cells) && table.direction(line) != table.directionBarredBy(drawn)) {
                left[count++] = line;
            }
        }
        return Arrays.copyOf(left, count);
    }
}
