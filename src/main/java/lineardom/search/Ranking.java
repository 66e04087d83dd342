package lineardom.search;

import java.util.Arrays;

/**
 * Orders moves for a search, which prunes more when it tries good moves first. The caller offers each move with a rank,
 * which is higher for a more promising move. Only a given number of the best are kept, by insertion sort, and moves of
 * equal rank stay in the order in which they were offered.
 */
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
