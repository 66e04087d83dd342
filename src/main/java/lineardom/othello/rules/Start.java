package lineardom.othello.rules;

import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The arrangements of discs that a new game can begin with. Each is given as its top left square and its rows, with B
 * for Black and W for White. The offset starts move the standard four discs one square diagonally.
 */
public enum Start {
    STANDARD("d4", "WB", "BW"),
    OFFSET1("c3", "WB", "BW"),
    OFFSET2("e3", "WB", "BW"),
    OFFSET3("c5", "WB", "BW"),
    OFFSET4("e5", "WB", "BW"),
    FOUR_BY_FOUR("c3", "WWBB", "WWBB", "BBWW", "BBWW");

    private final Map<Square, Piece> discs = new HashMap<>();

    Start(String topLeft, String... rows) {
        Square corner = Square.named(topLeft).orElseThrow();
        for (int down = 0; down < rows.length; down++) {
            for (int right = 0; right < rows.length; right++) {
                discs.put(
                        corner.step(down, right).orElseThrow(),
                        rows[down].charAt(right) == 'B' ? Piece.BLACK : Piece.WHITE);
            }
        }
    }

    /** Returns the 64 positions, beginning with a1. */
    public List<Position> positions() {
        return Square.ALL.stream()
                .map(square -> discs.containsKey(square) ? new Position(discs.get(square)) : new Position())
                .toList();
    }
}
