package lineardom.othello.records;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import lineardom.io.Words;
import lineardom.othello.computer.BitBoard;
import lineardom.othello.rules.Square;

/** A position to look for in games, in any of the four turnings that leave the standard start as it is. */
public final class Opening {
    /** As {@link BitBoard#turned} numbers them. Each is its own inverse. */
    private static final List<Integer> TURNINGS = List.of(0, 3, 4, 7);

    private final List<Snapshot> turned;

    /** A move list or a position. */
    public Opening(String text, Snapshot start) {
        Snapshot position = ListedGames.recordOf(Words.trim(text), start).now().afterAnyForfeit();
        this.turned = TURNINGS.stream()
                .map(turning -> new Snapshot(position.bits().turned(turning), position.toMove()))
                .toList();
    }

    /** By whatever order of moves. */
    public boolean isIn(GameRecord game) {
        int moves = movesTo(game);
        return moves >= 0 && moves <= game.moves().size() && turned.contains(positionIn(game));
    }

    /** For a game that it is in: the move that came next, as it lies on the opening's own board. */
    public Optional<Square> nextIn(GameRecord game) {
        Snapshot position = positionIn(game);
        return game.moves().stream()
                .skip(movesTo(game))
                .limit(1)
                .flatMap(move -> IntStream.range(0, TURNINGS.size())
                        .filter(at -> turned.get(at).equals(position))
                        .mapToObj(at -> new Square(BitBoard.turned(move.index(), TURNINGS.get(at)))))
                .max(Comparator.comparingInt(square -> square.index() % Square.SIDE));
    }

    private int movesTo(GameRecord game) {
        return game.start().bits().empties() - turned.get(0).bits().empties();
    }

    private Snapshot positionIn(GameRecord game) {
        return game.upTo(movesTo(game)).now().afterAnyForfeit();
    }
}
