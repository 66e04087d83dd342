package lineardom.othello;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.function.BooleanSupplier;
import lineardom.othello.computer.BitBoard;
import lineardom.othello.records.GameRecord;
import lineardom.othello.rules.Square;
import lineardom.othello.text.BitBoards;
import lineardom.othello.text.MoveList;

/**
 * Lets the strongest level, {@code expert}, of an earlier release play in a benchmark match against today's. Its jar is
 * loaded into this process and called by reflection, so that the JIT compiler has to warm it up only once.
 */
final class EarlierReleasePlayer implements MatchPlayer {
    private final ClassLoader jar;

    EarlierReleasePlayer(Path file) throws IOException {
        this.jar = new URLClassLoader(new URL[] {file.toUri().toURL()}, ClassLoader.getPlatformClassLoader());
    }

    @Override
    public Square move(GameRecord game) throws IOException {
        BitBoard bits = BitBoards.of(game.now());
        if (Long.bitCount(bits.moves()) == 1) {
            return new Square(Long.numberOfTrailingZeros(bits.moves()));
        }
        try {
            Object board = type("BitBoard").getConstructors()[0].newInstance(bits.own(), bits.opposing(), bits.empty());
            Object budget = type("Expert$Budget").getField("USUAL").get(null);
            BooleanSupplier never = () -> false;
            Object expert = type("Expert").getConstructors()[0].newInstance(board, budget, never);
            Object best = type("Expert").getMethod("best").invoke(expert);
            return MoveList.square(
                    best.getClass().getMethod("move").invoke(best).toString());
        } catch (ReflectiveOperationException failure) {
            throw new IOException("the earlier jar is not that of 8604798", failure);
        }
    }

    private Class<?> type(String name) throws ClassNotFoundException {
        return jar.loadClass("lineardom.othello.computer." + name);
    }
}
