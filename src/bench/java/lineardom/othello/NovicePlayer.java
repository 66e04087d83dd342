package lineardom.othello;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import lineardom.othello.computer.BitBoard;
import lineardom.othello.records.GameRecord;
import lineardom.othello.rules.Square;
import lineardom.othello.text.BitBoards;

/**
 * A scripted beginner, against which the benchmark measures our weakest strength. It takes a corner if it can, avoids a
 * square diagonally next to an empty corner, and otherwise turns the most discs. It breaks ties at random.
 */
record NovicePlayer(Random random) implements MatchPlayer {
    /** By index: b2 is next to a1, g2 to h1, b7 to a8 and g7 to h8. */
    private static final Map<Integer, Integer> CORNER_BY_X_SQUARE = Map.of(9, 0, 14, 7, 49, 56, 54, 63);

    static boolean isCorner(Square square) {
        return CORNER_BY_X_SQUARE.containsValue(square.index());
    }

    @Override
    public Square move(GameRecord game) {
        BitBoard board = BitBoards.of(game.now());
        List<Square> moves = new ArrayList<>(Square.ALL);
        moves.removeIf(square -> !board.allows(square.index()));
        Collections.shuffle(moves, random);
        return Collections.max(
                moves,
                Comparator.comparing(NovicePlayer::isCorner)
                        .thenComparing(move -> !isNextToEmptyCorner(move, board))
                        .thenComparing(
                                move -> Long.bitCount(board.after(move.index()).opposing())));
    }

    private static boolean isNextToEmptyCorner(Square square, BitBoard board) {
        Integer corner = CORNER_BY_X_SQUARE.get(square.index());
        return corner != null && (board.empty() >>> corner & 1) != 0;
    }
}
