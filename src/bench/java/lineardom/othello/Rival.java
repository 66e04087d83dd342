package lineardom.othello;

import java.io.IOException;
import java.util.Random;
import lineardom.othello.computer.Computer;
import lineardom.othello.computer.Limits;
import lineardom.othello.computer.Strength;
import lineardom.othello.records.GameRecord;
import lineardom.othello.rules.Square;
import lineardom.othello.text.BitBoards;
import lineardom.search.Level;

/** A player, for one game of a match. */
interface Rival extends AutoCloseable {
    /** Chooses a move. The side to move must have one. */
    Square move(GameRecord game) throws IOException;

    @Override
    default void close() throws IOException {}

    static Rival of(Level level, Strength strength, Random random) {
        Computer computer = new Computer(level, strength);
        return game -> computer.choose(game.now().toMove(), BitBoards.turnsOfTheMover(game), random, Limits.NONE)
                .move();
    }
}
