package lineardom.othello.text;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import lineardom.othello.computer.Expert;
import lineardom.othello.records.GameRecord;
import lineardom.othello.records.Result;
import lineardom.othello.records.Snapshot;

/** Judges each move of a game as {@code expert} would, or every legal move of a position. */
public final class Review {
    private static final String HEADING = "No  Side   Move  Value  Best  Value  Loss";

    private final List<Snapshot> positions;
    private final Judged[] rows;
    private final Consumer<String> listener;
    private final AtomicInteger taken = new AtomicInteger();
    private int told;

    private Review(GameRecord game, Consumer<String> listener) {
        this.positions = game.beforeEachMove();
        this.rows = new Judged[positions.size()];
        this.listener = listener;
    }

    /**
     * Tells the listener each row as soon as those before it are known, from any thread, and gives what follows the
     * rows. A game with no moves is a position. Once it is stopped, what it gives is of no use.
     */
    public static String of(GameRecord game, Expert.Budget budget, BooleanSupplier stop, Consumer<String> listener) {
        if (game.moves().isEmpty()) {
            return of(game.now(), budget, stop);
        }
        listener.accept(HEADING);
        Review review = new Review(game, listener);
        IntStream.range(0, review.rows.length).parallel().forEach(unused -> review.judgeNext(game, budget, stop));
        return stop.getAsBoolean() ? "" : "\n" + new Summary(game, List.of(review.rows)).text();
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
                + all.stream().map(one -> "\n  " + Values.spaced(one.line())).collect(joining());
    }

    /** The cores take the moves in order, so that the first rows come first. */
    private void judgeNext(GameRecord game, Expert.Budget budget, BooleanSupplier stop) {
        int at = taken.getAndIncrement();
        if (stop.getAsBoolean()) {
            return;
        }
        Expert expert = new Expert(positions.get(at).bits(), budget, stop);
        Judged row = Judged.of(
                at + 1, positions.get(at).toMove(), expert, game.moves().get(at));
        synchronized (this) {
            rows[at] = row;
            while (told < rows.length && rows[told] != null && !stop.getAsBoolean()) {
                listener.accept(rows[told++].toString());
            }
        }
    }
}
