package lineardom.console;

import java.util.Random;
import lineardom.search.Hashing;
import picocli.CommandLine.Option;

/** The {@code --seed} option, a picocli mixin. It makes random choices repeatable, such as a computer's moves. */
public final class SeedOption {
    @Option(names = "--seed", paramLabel = "N", description = "Fix every random choice. Without it, games vary.")
    private long seed = new Random().nextLong();

    public long value() {
        return seed;
    }

    /**
     * Returns a random source for one turn alone, so that a hint, an undo or a resumed game changes no later choice.
     */
    public Random forTurn(int turn) {
        return new Random(Hashing.mix(Hashing.mix(seed) + turn));
    }
}
