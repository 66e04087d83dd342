package lineardom.domination.rules;

import java.util.Arrays;
import java.util.Optional;

/** Keeps the score, which is the number of cells that each player holds. The higher score wins, and may be tied. */
public final class Scorer {
    private final int[] cells = new int[2];

    Scorer copy() {
        Scorer copy = new Scorer();
        Arrays.setAll(copy.cells, player -> cells[player]);
        return copy;
    }

    /** Updates the scores for a line that the player has drawn, so that a play never costs a scan of the board. */
    public void count(Player player, Outcome.Drawn line) {
        cells[player.ordinal()] += line.marked() + line.flipped();
        cells[player.opponent().ordinal()] -= line.flipped();
    }

    public int of(Player player) {
        return cells[player.ordinal()];
    }

    public int total() {
        return of(Player.X) + of(Player.O);
    }

    /** Returns the player who has more cells, or nothing if they are level. */
    public Optional<Player> leader() {
        int lead = of(Player.X) - of(Player.O);
        return lead == 0 ? Optional.empty() : Optional.of(lead > 0 ? Player.X : Player.O);
    }
}
