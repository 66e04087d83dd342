package lineardom.othello.computer;

import java.util.Random;
import java.util.function.BooleanSupplier;
import lineardom.othello.bitboard.MoveGenerator;
import lineardom.othello.rules.Square;

/**
 * Plays as somebody who is learning the game: it likes corners and turning many discs, and does not look far. Each move
 * gets a score, in which a disc that it turns counts as one, and the highest score is played.
 *
 * @param plies how far it looks
 * @param searchWeight how much it trusts what it sees there, against its liking for corners and discs
 * @param noise the scale of the random error in each score
 */
record BeginnerPlayer(int plies, double searchWeight, double noise) {
    private static final double CORNER_BONUS = 20;

    /** An X-square is diagonally next to a corner, and a disc there often lets the opponent take that corner. */
    private static final double X_SQUARE_PENALTY = 5;

    private static final long X_SQUARES = 0x0042000000004200L;
    private static final int TABLE_BITS = 10;

    /** The side to move must have a move. */
    Square choose(BitBoard board, Random random, BooleanSupplier stop) {
        NodeBudget nodeBudget = new NodeBudget(stop);
        RootSearch root = new RootSearch(SearchTables.of(board, TABLE_BITS, 1).midgame(nodeBudget), board);
        int chosen = root.deepenTo(plies).move();
        double highest = Double.NEGATIVE_INFINITY;
        for (int move : root.moves()) {
            double score = appeal(board, move)
                    + searchWeight * root.valueOf(move) / Weights.DISC
                    + noise * random.nextGaussian();
            if (score > highest && !nodeBudget.isStopped()) {
                chosen = move;
                highest = score;
            }
        }
        return new Square(chosen);
    }

    /** How good the move looks without any search. */
    private static double appeal(BitBoard board, int move) {
        long square = 1L << move;
        long risky = X_SQUARES & Bits.beside(Bits.CORNERS & board.empty());
        return Long.bitCount(MoveGenerator.flips(move, board.own(), board.opposing()))
                + ((square & Bits.CORNERS) != 0 ? CORNER_BONUS : 0)
                - ((square & risky) != 0 ? X_SQUARE_PENALTY : 0);
    }
}
