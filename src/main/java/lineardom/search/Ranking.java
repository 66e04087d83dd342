package lineardom.search;

import java.util.Arrays;

/** Keeps a given number of the highest-ranked moves offered to it, by insertion sort. Ties keep their order. */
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

    /** Returns the moves that were kept, the highest rank first. */
    public int[] moves() {
        return count == moves.length ? moves : Arrays.copyOf(moves, count);
    }
}
