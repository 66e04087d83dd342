package lineardom.othello.text;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import lineardom.console.Progress;
import lineardom.console.Terminal;
import lineardom.othello.computer.Expert;
import lineardom.othello.computer.GameAnalysis;
import lineardom.othello.records.GameRecord;
import lineardom.othello.records.Result;
import lineardom.othello.records.Snapshot;
import lineardom.othello.rules.Piece;
import lineardom.review.MoveValue;
import lineardom.review.Review;
import lineardom.review.ReviewRow;
import lineardom.review.Scale;

/**
 * Produces the text of an Othello review, in which the strongest computer level judges play. For a game it compares
 * each move with the best one, and for a position it values every legal move. A value is the mover's expected final
 * lead in discs.
 */
public final class GameReview {
    /** A lead of this many discs wins about three games in four. */
    private static final double CLEAR_LEAD = 6;

    private static final Scale SCALE = new Scale(Piece.BLACK.colour(), Piece.WHITE.colour(), "discs", CLEAR_LEAD);

    private GameReview() {}

    /** Reviews a game, which must have at least one move. The result is empty if the work was stopped. */
    public static Optional<Review> of(GameRecord game, Expert.Budget budget, BooleanSupplier stop, Terminal terminal) {
        List<Snapshot> positions = game.beforeEachMove();
        List<GameAnalysis.Row> judged;
        try (Progress progress = new Progress(terminal)) {
            judged = GameAnalysis.of(
                    positions.stream().map(BitBoards::of).toList(),
                    game.moves(),
                    budget,
                    stop,
                    done -> progress.update(() -> "Reviewed " + done + " of " + positions.size() + " moves"));
        }
        if (stop.getAsBoolean()) {
            return Optional.empty();
        }
        List<ReviewRow> rows = new ArrayList<>();
        for (GameAnalysis.Row row : judged) {
            String side = positions.get(rows.size()).toMove().colour();
            rows.add(new ReviewRow(
                    SCALE, rows.size() + 1, side, valueOf(row.played()), valueOf(row.best()), row.noise()));
        }
        String players = BoardText.briefName(game.board().player(Piece.BLACK)) + " against "
                + BoardText.briefName(game.board().player(Piece.WHITE));
        return Optional.of(new Review(rows, depthsIn(judged), players + ": " + ResultText.of(game)));
    }

    /** Lists the value of every legal move, the best first, and then the play that is expected after each. */
    public static String of(Snapshot position, Expert.Budget budget, BooleanSupplier stop) {
        if (position.isOver()) {
            return "The game is over: " + Result.of(position).inPgn();
        }
        Snapshot mover = position.afterAnyForfeit();
        List<Expert.Judgement> all = new Expert(BitBoards.of(mover), budget, stop).all();
        return (mover == position ? "" : position.toMove().colour() + " has no move, and passes\n")
                + mover.toMove().colour() + " to move\n"
                + MoveValue.table("Move", all.stream().map(GameReview::valueOf))
                + "\n\nExpected play, "
                + (all.get(0).exact() ? "to the end" : "at depth " + all.get(0).plies())
                + all.stream().map(one -> "\n  " + VariationText.line(one)).collect(joining());
    }

    public static MoveValue valueOf(Expert.Judgement judgement) {
        return new MoveValue(
                judgement.move().toString(), judgement.value(), judgement.exact(), VariationText.line(judgement));
    }

    private static String depthsIn(List<GameAnalysis.Row> rows) {
        IntSummaryStatistics plies = rows.stream()
                .filter(row -> !row.best().exact() || !row.played().exact())
                .mapToInt(row -> row.best().plies())
                .summaryStatistics();
        return "Values that are not exact are from depth " + plies.getMin()
                + (plies.getMax() > plies.getMin() ? " to " + plies.getMax() : "") + ".";
    }
}
