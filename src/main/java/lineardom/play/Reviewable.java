package lineardom.play;

import java.util.Optional;
import java.util.function.BooleanSupplier;
import lineardom.review.MoveValue;
import lineardom.review.Review;

/**
 * What a game must provide for the commands {@code goto} and {@code review}. Linear Domination and Othello do so. A
 * <i>numbered</i> move is one that {@code goto N} counts; in Othello, a forced pass or a concession has no number.
 *
 * @param <P> a position
 * @param <M> a move
 */
public interface Reviewable<P, M> {
    /** Returns how many numbered moves led to the position. */
    int movesIn(P position);

    /** Returns the last numbered move that led to the position, as it is typed. */
    String lastMoveIn(P position);

    /** Judges each move up to the position. The result is empty if the work was stopped. */
    Optional<Review> review(P end, BooleanSupplier stop);

    /** Returns a table of the values of the moves that could be made in the position. */
    String reviewPosition(P position, BooleanSupplier stop);

    /** Returns a move's value for its player, or nothing for a move that is not numbered, such as a concession. */
    Optional<MoveValue> valueOf(P position, M move);
}
