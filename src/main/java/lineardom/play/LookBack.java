package lineardom.play;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import lineardom.io.UserError;
import lineardom.io.Words;
import lineardom.review.Review;
import lineardom.review.ReviewRow;

/**
 * Carries out the commands for studying a game without changing it. {@code goto}, {@code back} and Enter move the
 * cursor of the {@link History}. {@code review} compares each move with the best one, and {@code next} then goes to the
 * position before a mistake, so that the player can try a better move. Such a move starts a <i>trial line</i>, which is
 * a variation kept beside the game.
 *
 * @param <P> a position
 * @param <M> a move
 */
final class LookBack<P, M> {
    private final Match<P, M> match;
    private final Reviewable<P, M> game;
    private final History<P> history;
    private final SessionUi ui;
    private final AutoSaver<P> saver;

    /** The latest review has one row for each move. {@code reviewed} holds the positions that it judged. */
    private List<ReviewRow> rows = List.of();

    private List<P> reviewed = List.of();

    /** This is the position that {@code next} went to. Its best move is not shown, so that the player can find it. */
    private Optional<P> puzzle = Optional.empty();

    LookBack(Match<P, M> match, Reviewable<P, M> game, History<P> history, SessionUi ui, AutoSaver<P> saver) {
        this.match = match;
        this.game = game;
        this.history = history;
        this.ui = ui;
        this.saver = saver;
    }

    void goTo(String typed) {
        if (typed.isEmpty()) {
            throw new UserError("expected goto N, with N from 0 to " + movesInTheGame());
        }
        int moves = Words.number(typed, "the number after goto", 0, movesInTheGame());
        jumpTo(indexAfterMoves(moves, history.game()), Optional.empty());
    }

    /** Steps one move forward, whoever made it, along with any pass before it. */
    void stepForward() {
        List<P> ahead = history.ahead();
        if (ahead.isEmpty()) {
            throw new UserError(
                    history.trial().isPresent()
                            ? "this is the end of the trial line"
                            : "this is the last move of the game");
        }
        int moves = movesNow();
        for (int at = 0; at < ahead.size() && movesNow() == moves; at++) {
            history.step(1);
            match.showMove(history.current());
        }
    }

    void stepBack() {
        List<P> shown = history.upToCursor();
        if (movesNow() == 0) {
            throw new UserError("this is the start of the game");
        }
        history.step(indexAfterMoves(movesNow() - 1, shown) + 1 - shown.size());
        match.showJump(history.current(), Match.Jump.GOTO);
    }

    /** Reviews the whole game or, if a number was typed, only the position after that many moves. */
    void review(String typed) {
        List<P> positions = List.copyOf(history.game());
        if (!typed.isEmpty() || movesInTheGame() == 0) {
            int moves = typed.isEmpty() ? 0 : Words.number(typed, "the number after review", 0, movesInTheGame());
            ui.sayUnlessStopped(
                    () -> game.reviewPosition(positions.get(indexAfterMoves(moves, positions)), ui::isStopped));
            return;
        }
        ui.sayUnlessStopped(() -> {
            Optional<Review> review = game.review(positions.get(positions.size() - 1), ui::isStopped);
            if (review.isEmpty()) {
                return "";
            }
            rows = review.get().rows();
            reviewed = positions;
            return review.get().text()
                    + (ui.isInteractive() ? "\nType next to try each mistake again, or goto N." : "");
        });
    }

    /** Goes to the position before the next mistake. From the end of the game, it goes to the first mistake. */
    void nextMistake() {
        if (!isReviewed()) {
            throw new UserError("type review first, so that the mistakes are known");
        }
        int from = firstRowToSearch();
        ReviewRow mistake = rows.stream()
                .skip(from)
                .filter(row -> row.isAMistake() && (wasChosenByAPerson(row) || !saver.hadAPerson()))
                .findFirst()
                .orElseThrow(() ->
                        new UserError(from == 0 ? "the review found no clear mistake" : "there is no later mistake"));
        // The last position before the move is the one after any forced pass.
        int index = indexAfterMoves(mistake.number(), history.game()) - 1;
        jumpTo(index, Optional.of(history.game().get(index)));
    }

    private boolean wasChosenByAPerson(ReviewRow row) {
        return match.wasDecided(history.game().get(indexAfterMoves(row.number(), history.game())));
    }

    /** Returns the row at which {@code next} starts to search. It skips a mistake that has just been shown or tried. */
    private int firstRowToSearch() {
        int moves = history.trial().isPresent() ? game.movesIn(history.branchPoint()) : movesNow();
        if (!history.isLookingOrInTrial() || moves >= rows.size()) {
            return 0;
        }
        boolean mistakeHereWasShown = history.trial().isPresent() || puzzle.equals(Optional.of(history.current()));
        return mistakeHereWasShown ? moves + 1 : moves;
    }

    /** Compares the move's value with the best move's, if it is tried in a position that has been reviewed. */
    Optional<String> compareWithBest(M move) {
        return reviewOfNextMove()
                .flatMap(row -> game.valueOf(history.current(), move).map(row::compare));
    }

    /** Returns a line that says where the player is looking, or an empty string if they are simply playing the game. */
    String whereabouts() {
        if (!history.isLookingOrInTrial()) {
            return "";
        }
        int moves = movesNow();
        String next = history.ahead().stream()
                .filter(position -> game.movesIn(position) > moves)
                .findFirst()
                .map(position -> "; next was " + game.lastMoveIn(position))
                .orElse("");
        if (history.trial().isPresent()) {
            return "Trial line, move %d%s. It left the game after move %d of %d."
                    .formatted(moves, next, game.movesIn(history.branchPoint()), movesInTheGame());
        }
        boolean isAPuzzle = puzzle.equals(Optional.of(history.current()));
        String judgement = reviewOfNextMove()
                .map(row -> isAPuzzle
                        ? ", which lost " + row.lossText() + ". Find a better move for " + row.side()
                        : ". " + row.outlook())
                .orElse("");
        return "Move " + moves + " of " + movesInTheGame() + next + judgement + ".";
    }

    private void jumpTo(int index, Optional<P> newPuzzle) {
        if (saver.mayDropTheTrial()) {
            history.lookAt(index);
            puzzle = newPuzzle;
            match.showJump(history.current(), Match.Jump.GOTO);
        }
    }

    /** Returns the review of the move that was made from here, if a player at a terminal is looking back. */
    private Optional<ReviewRow> reviewOfNextMove() {
        boolean isLookingAtTheGame = history.isLooking() && history.trial().isEmpty();
        boolean showsReview = ui.isInteractive() && isLookingAtTheGame && isReviewed();
        return showsReview && movesNow() < rows.size() ? Optional.of(rows.get(movesNow())) : Optional.empty();
    }

    /** Tells whether the latest review still applies, which it does as long as moves have only been added since. */
    private boolean isReviewed() {
        List<P> positions = history.game();
        return !reviewed.isEmpty()
                && reviewed.size() <= positions.size()
                && positions.subList(0, reviewed.size()).equals(reviewed);
    }

    /** Returns the index of the first position with the given number of moves. Some games do not count a pass. */
    private int indexAfterMoves(int moves, List<P> positions) {
        return IntStream.range(0, positions.size())
                .filter(index -> game.movesIn(positions.get(index)) == moves)
                .findFirst()
                .orElseThrow();
    }

    private int movesNow() {
        return game.movesIn(history.current());
    }

    private int movesInTheGame() {
        return game.movesIn(history.game().get(history.game().size() - 1));
    }
}
