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

/** One side of one game in a benchmark match ({@link OthelloMatch}): our own computer, a script or another engine. */
interface MatchPlayer extends AutoCloseable {
    /** Chooses a move. The side to move must have one. */
    Square move(GameRecord game) throws IOException;

    @Override
    default void close() throws IOException {}

    /** Returns our own computer player at the given level and strength. */
    static MatchPlayer of(Level level, Strength strength, Random random) {
        Computer computer = new Computer(level, strength);
        return game -> computer.choose(game.now().toMove(), BitBoards.turnsOfTheMover(game), random, Limits.NONE)
                .move();
    }
}
