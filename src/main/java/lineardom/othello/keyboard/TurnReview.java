package lineardom.othello.keyboard;

import java.util.Optional;
import java.util.function.BooleanSupplier;
import lineardom.console.Terminal;
import lineardom.othello.computer.Expert;
import lineardom.othello.text.BitBoards;
import lineardom.othello.text.GameReview;
import lineardom.play.Reviewable;
import lineardom.review.MoveValue;
import lineardom.review.Review;

/**
 * Connects Othello to the console commands that review and step through a game. It tells them how many moves a
 * {@link Turn} has, not counting passes, and has the computer judge games, positions and moves.
 */
record TurnReview(Terminal terminal) implements Reviewable<Turn, Move> {
    @Override
    public int movesIn(Turn position) {
        return position.record().moves().size();
    }

    @Override
    public String lastMoveIn(Turn position) {
        return position.record().moves().get(movesIn(position) - 1).toString();
    }

    @Override
    public Optional<Review> review(Turn end, BooleanSupplier stop) {
        return GameReview.of(end.record(), Expert.Budget.USUAL, stop, terminal);
    }

    @Override
    public String reviewPosition(Turn position, BooleanSupplier stop) {
        return GameReview.of(position.record().now(), Expert.Budget.USUAL, stop);
    }

    @Override
    public Optional<MoveValue> valueOf(Turn position, Move move) {
        if (!(move instanceof Move.Place place)) {
            return Optional.empty();
        }
        Expert expert = new Expert(BitBoards.of(position.record().now()), Expert.Budget.USUAL, () -> false);
        return Optional.of(GameReview.valueOf(expert.of(place.square())));
    }
}
