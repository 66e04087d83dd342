package lineardom.domination.rules;

import java.util.List;

/** What came of a play: a line was drawn, the play had a {@link Fault}, or the player passed. */
public sealed interface Outcome permits Outcome.Drawn, Outcome.Passed, Fault {
    /** A valid line took these cells: {@code marked} of them were empty, and {@code flipped} were the opponent's. */
    record Drawn(List<Cell> cells, int marked, int flipped) implements Outcome {
        /** Returns how much the line adds to its player's lead. A flip counts twice, as the opponent loses the cell. */
        public int gain() {
            return marked + 2 * flipped;
        }
    }

    /** The player passed, so nothing changed. */
    record Passed() implements Outcome {}
}
