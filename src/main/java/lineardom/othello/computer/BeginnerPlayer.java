package lineardom.othello.computer;

import java.util.Random;
import java.util.function.BooleanSupplier;
import lineardom.othello.bitboard.MoveGenerator;
import lineardom.othello.rules.Square;

/**
 * Imitates a person who is learning the game, for the three weakest settings of {@link Strength}. It likes corners and
 * flipping many discs, and does not look far. Each move gets a score in discs, and the highest score is played.
 *
 * @param plies the depth of its search
 * @param searchWeight the weight of the search's value in the score, where 0 ignores the search
 * @param noise the standard deviation of the random error in each score
 */
record BeginnerPlayer(int plies, double searchWeight, double noise) {
    private static final double CORNER_BONUS = 20;

    /** An X-square is diagonally next to a corner, and a disc there often lets the opponent take that corner. */
    private static final double X_SQUARE_PENALTY = 5;

    private static final long X_SQUARES = 0x0042000000004200L;
    private static final int TABLE_BITS = 10;

    /** Returns the move with the highest score. The side to move must have a legal move. */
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

    /** Returns how good the move looks without any search. */
    private static double appeal(BitBoard board, int move) {
        long square = 1L << move;
        long risky = X_SQUARES & Bits.beside(Bits.CORNERS & board.empty());
        return Long.bitCount(MoveGenerator.flips(move, board.own(), board.opposing()))
                + ((square & Bits.CORNERS) != 0 ? CORNER_BONUS : 0)
                - ((square & risky) != 0 ? X_SQUARE_PENALTY : 0);
    }
}
