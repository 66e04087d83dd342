package lineardom.othello.computer;

import static lineardom.search.TranspositionTable.INFINITY;

import lineardom.search.AlphaBeta;
import lineardom.search.Ranking;

/** Searches one position deeper and deeper, keeping its moves in order of merit. The side to move must have one. */
final class RootSearch {
    /** A floor that every move is above. */
    static final int NO_FLOOR = -INFINITY;

    /** A search first assumes that the value has moved less than this. */
    private static final int WINDOW = 2 * Weights.DISC;

    private final Lookahead lookahead;
    private final BitBoard board;
    private final int[] moves;
    private final int floor;
    private int depth;
    private int value;

    RootSearch(Lookahead lookahead, BitBoard board) {
        this(lookahead, board, board.moves(), NO_FLOOR);
    }

    /**
     * Searches only the given moves. If none is above the floor, the value is the floor: a null-window search of each
     * shows that, at far less cost than its value.
     */
    RootSearch(Lookahead lookahead, BitBoard board, long only, int floor) {
        this.floor = floor;
        this.lookahead = lookahead;
        this.board = board;
        this.moves = new int[Long.bitCount(only)];
        Ranking ranking = new Ranking(moves.length);
        for (long left = only; left != 0; left &= left - 1) {
            int move = Long.numberOfTrailingZeros(left);
            ranking.offer(move, valueOf(move, 1, -INFINITY, INFINITY));
        }
        System.arraycopy(ranking.moves(), 0, moves, 0, moves.length);
        this.depth = 1;
        this.value = Math.max(floor, valueOf(moves[0]));
    }

    /** In steps of two plies while those are cheap. A search that is stopped keeps what it had proved. */
    AlphaBeta.Choice deepenTo(int plies) {
        while (depth < plies && !lookahead.isStopped()) {
            search(depth + 2 - (plies - depth) % 2);
        }
        return new AlphaBeta.Choice(moves[0], value);
    }

    int depth() {
        return depth;
    }

    /** The best first. */
    int[] moves() {
        return moves.clone();
    }

    /** At the depth reached. */
    int valueOf(int move) {
        return valueOf(move, depth, -INFINITY, INFINITY);
    }

    boolean isAbove(int bar, int move) {
        return valueOf(move, depth, bar, bar + 1) > bar;
    }

    private void search(int plies) {
        int best = valueOfFirstMove(plies);
        for (int i = 1; i <= moves.length && !lookahead.isStopped(); i++) {
            value = best;
            depth = plies;
            if (i < moves.length && valueOf(moves[i], plies, best, best + 1) > best) {
                int better = valueOf(moves[i], plies, best, INFINITY);
                if (better > best && !lookahead.isStopped()) {
                    int move = moves[i];
                    System.arraycopy(moves, 0, moves, 1, i);
                    moves[0] = move;
                    best = better;
                }
            }
        }
    }

    private int valueOfFirstMove(int plies) {
        if (value == floor && valueOf(moves[0], plies, floor, floor + 1) <= floor) {
            return floor;
        }
        int found = valueOf(moves[0], plies, value - WINDOW, value + WINDOW);
        return Math.max(floor, Math.abs(found - value) < WINDOW ? found : valueOf(moves[0], plies, floor, INFINITY));
    }

    private int valueOf(int move, int plies, int alpha, int beta) {
        lookahead.standAt(board.own(), board.opposing());
        long flips = Bits.flips(move, board.own(), board.opposing());
        return lookahead.valueOfMove(board.own(), board.opposing(), board.empty(), move, flips, plies - 1, alpha, beta);
    }
}
