package lineardom.othello.computer;

import static lineardom.search.TranspositionTable.INFINITY;

import lineardom.othello.bitboard.MoveGenerator;
import lineardom.search.AlphaBeta;
import lineardom.search.Ranking;

/**
 * Finds the best move of a position by running {@link MidgameSearch} on each move, with iterative deepening and
 * aspiration windows. A move that proves best goes to the front of the list. The side to move must have a legal move.
 */
final class RootSearch {
    /** A floor is a value that a move must beat to be of interest. Every move beats this one. */
    static final int NO_FLOOR = -INFINITY;

    /** The aspiration window reaches this far on each side of the previous iteration's value. */
    private static final int ASPIRATION_WINDOW = 2 * Weights.DISC;

    private final MidgameSearch midgame;
    private final BitBoard board;
    private final int[] moves;
    private final int floor;
    private int depth;
    private int value;

    RootSearch(MidgameSearch midgame, BitBoard board) {
        this(midgame, board, board.moves(), NO_FLOOR);
    }

    /**
     * Searches only the given moves. If none is above the floor, the value is the floor. Proving that takes one
     * null-window search of each move, which is far cheaper than finding its value.
     */
    RootSearch(MidgameSearch midgame, BitBoard board, long only, int floor) {
        this.floor = floor;
        this.midgame = midgame;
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

    /** Deepens to the given depth, two plies at a time where it can. A stopped search keeps what it had proved. */
    AlphaBeta.Choice deepenTo(int plies) {
        while (depth < plies && !midgame.isStopped()) {
            search(depth + 2 - (plies - depth) % 2);
        }
        return new AlphaBeta.Choice(moves[0], value);
    }

    int depth() {
        return depth;
    }

    /** Returns the moves, with the best first. */
    int[] moves() {
        return moves.clone();
    }

    /** Returns the value of a move at the depth reached so far. */
    int valueOf(int move) {
        return valueOf(move, depth, -INFINITY, INFINITY);
    }

    boolean isAbove(int threshold, int move) {
        return valueOf(move, depth, threshold, threshold + 1) > threshold;
    }

    private void search(int plies) {
        int best = valueOfFirstMove(plies);
        for (int i = 1; i <= moves.length && !midgame.isStopped(); i++) {
            value = best;
            depth = plies;
            if (i < moves.length && valueOf(moves[i], plies, best, best + 1) > best) {
                int better = valueOf(moves[i], plies, best, INFINITY);
                if (better > best && !midgame.isStopped()) {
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
        int found = valueOf(moves[0], plies, value - ASPIRATION_WINDOW, value + ASPIRATION_WINDOW);
        boolean isInsideWindow = Math.abs(found - value) < ASPIRATION_WINDOW;
        return Math.max(floor, isInsideWindow ? found : valueOf(moves[0], plies, floor, INFINITY));
    }

    private int valueOf(int move, int plies, int alpha, int beta) {
        midgame.setRoot(board.own(), board.opposing());
        long flips = MoveGenerator.flips(move, board.own(), board.opposing());
        return midgame.valueOfMove(board.own(), board.opposing(), board.empty(), move, flips, plies - 1, alpha, beta);
    }
}
