package lineardom.othello.text;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import lineardom.othello.computer.Expert;
import lineardom.othello.computer.GameAnalysis;
import lineardom.othello.records.GameRecord;
import lineardom.othello.records.Result;
import lineardom.othello.records.Snapshot;

/** Judges each move of a game as {@code expert} would, or every legal move of a position. */
public final class Review {
    private static final String HEADING = "No  Side   Move  Value  Best  Value  Loss";

    private Review() {}

    /**
     * Tells the listener each row, and gives what follows the
     * rows. A game with no moves is a position. Once it is stopped, what it gives is of no use.
     */
    public static String of(GameRecord game, Expert.Budget budget, BooleanSupplier stop, Consumer<String> listener) {
        if (game.moves().isEmpty()) {
            return of(game.now(), budget, stop);
        }
        listener.accept(HEADING);
        List<Snapshot> positions = game.beforeEachMove();
        List<GameAnalysis.Row> found = GameAnalysis.of(
                positions.stream().map(Snapshot::bits).toList(), game.moves(), budget, stop, done -> {});
        List<Judged> rows = IntStream.range(0, found.size())
                .mapToObj(at -> Judged.of(at + 1, positions.get(at).toMove(), found.get(at)))
                .toList();
        rows.forEach(row -> listener.accept(row.toString()));
        return rows.isEmpty() ? "" : "\n" + new Summary(game, rows).text();
    }

    /** The value of every legal move, the best first, and then the play that is expected after each. */
    public static String of(Snapshot position, Expert.Budget budget, BooleanSupplier stop) {
        if (position.isOver()) {
            return "The game is over: " + Result.of(position).inPgn();
        }
        Snapshot mover = position.afterAnyForfeit();
        List<Expert.Judgement> all = new Expert(mover.bits(), budget, stop).all();
        return (mover == position ? "" : position.toMove().colour() + " has no move, and passes\n")
                + mover.toMove().colour() + " to move\nMove  Value"
                + all.stream()
                        .map(one -> "\n%-4s  %5s%s"
                                .formatted(
                                        one.move(), Values.of(one.value(), one.exact()), one.exact() ? "  exact" : ""))
                        .collect(joining())
                + "\n\nExpected play, "
                + (all.get(0).exact() ? "to the end" : "at depth " + all.get(0).plies())
                + all.stream().map(one -> "\n  " + Values.line(one)).collect(joining());
    }
}
