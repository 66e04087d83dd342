package lineardom.othello.text;

import java.util.List;
import java.util.stream.Stream;
import lineardom.othello.computer.BitBoard;
import lineardom.othello.records.GameRecord;
import lineardom.othello.records.Snapshot;

/** Converts the positions of a game record ({@link Snapshot}) to the form that the computer players search. */
public final class BitBoards {
    private BitBoards() {}

    public static BitBoard of(Snapshot position) {
        return new BitBoard(position.own(), position.opposing(), position.empty());
    }

    /** Returns every position in which the side now to move has had a turn, ending with the current one. */
    public static List<BitBoard> turnsOfTheMover(GameRecord game) {
        return Stream.concat(game.beforeEachMove().stream(), Stream.of(game.now()))
                .filter(position -> position.toMove() == game.now().toMove())
                .map(BitBoards::of)
                .toList();
    }
}
