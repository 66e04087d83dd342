package lineardom.search;

import java.util.Arrays;

/** Keeps the best so many of the moves offered to it, in order. Of two that rank alike, the earlier stays ahead. */
public final class Ranking {
    private final int[] moves;
    private final int[] ranks;
    private int count;

    public Ranking(int most) {
        moves = new int[most];
        ranks = new int[most];
    }

    public void offer(int move, int rank) {
        if (count == moves.length && (count == 0 || rank <= ranks[count - 1])) {
            return;
        }
        count = Math.min(count + 1, moves.length);
        int place = count - 1;
        for (; place > 0 && ranks[place - 1] < rank; place--) {
            moves[place] = moves[place - 1];
            ranks[place] = ranks[place - 1];
        }
        moves[place] = move;
        ranks[place] = rank;
    }

    /** The highest rank first. */
    public int[] moves() {
        return count == moves.length ? moves : Arrays.copyOf(moves, count);
    }
}
