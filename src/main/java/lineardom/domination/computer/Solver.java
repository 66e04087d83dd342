package lineardom.domination.computer;

import java.util.Optional;
import java.util.function.LongConsumer;
import lineardom.domination.rules.Play;
import lineardom.domination.rules.Player;
import lineardom.search.AlphaBeta;
import lineardom.search.TranspositionTable;

/** Solves a small game exactly, by alpha-beta search to its end. Both sides choose among valid lines and a pass. */
public final class Solver {
    public static final int MAX_SIZE = 8;
    private static final int TABLE_BITS = 20;

    private Solver() {}

    /** A best play, X's final score less O's under best play, and how many positions were searched to prove it. */
    public record Solution(Play best, int value, long positions) {}

    /** Solves the position, or returns nothing if that takes over {@code mostPositions}. The game must not be over. */
    public static Optional<Solution> solve(Situation situation, long mostPositions, LongConsumer progress) {
        FastGame game = new FastGame(situation, LineTable.liveLines(situation), FastGame.Breadth.FULL);
        AlphaBeta search = new AlphaBeta(game, new TranspositionTable(TABLE_BITS));
        int sign = situation.toPlay() == Player.X ? 1 : -1;
        return search.solve(mostPositions, progress)
                .map(choice -> new Solution(
                        game.playOf(choice.move()), sign * choice.value() / FastGame.HALVES, search.positions()));
    }
}
