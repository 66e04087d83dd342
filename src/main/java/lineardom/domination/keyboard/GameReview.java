package lineardom.domination.keyboard;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;
import lineardom.console.Progress;
import lineardom.console.Terminal;
import lineardom.domination.computer.PlayAnalysis;
import lineardom.domination.rules.Play;
import lineardom.domination.rules.Player;
import lineardom.domination.rules.Referee;
import lineardom.domination.rules.Rules;
import lineardom.io.UserError;
import lineardom.io.Words;
import lineardom.play.Reviewable;
import lineardom.review.MoveValue;
import lineardom.review.Review;
import lineardom.review.ReviewRow;

/**
 * Reviews a game of Linear Domination, which means comparing each play with the best one to show where the game was won
 * or lost. {@link PlayAnalysis} computes the values, and this class adds the limits, the progress line and the wording.
 * It serves both the {@code review} command and {@code review} typed in a game.
 */
public final class GameReview implements Reviewable<Plays, Play> {
    /** Beyond this size or {@link #MOST_PLAYS}, a review would take more than a few minutes. */
    private static final int LARGEST_SIZE = 100;

    private static final int MOST_PLAYS = 300;
    private static final int BEST_LISTED = 5;

    private final Rules rules;
    private final Terminal terminal;

    public GameReview(Rules rules, Terminal terminal) {
        this.rules = rules;
        this.terminal = terminal;
    }

    /** Reviews a whole game. There must be at least one play, and none after the end of the game. */
    public Review of(List<Play> plays, BooleanSupplier stop) {
        checkLimits(plays.size());
        try (Progress progress = new Progress(terminal)) {
            List<ReviewRow> rows = new PlayAnalysis(stop)
                    .rowsOf(
                            rules,
                            plays,
                            done -> progress.update(() -> "Reviewed " + done + " of " + plays.size() + " plays"));
            return new Review(
                    rows, "Values that are not exact are hard's estimates.", resultOf(Referee.after(rules, plays)));
        }
    }

    /** Returns a table of the best few plays of the position after the given plays, with their values. */
    public String ofPosition(List<Play> plays, BooleanSupplier stop) {
        checkLimits(0);
        Referee position = Referee.after(rules, plays);
        if (position.isOver()) {
            return "The game is over. " + resultOf(position);
        }
        return position.toPlay() + " to play\n"
                + MoveValue.table("Play", new PlayAnalysis(stop).bestFew(position, BEST_LISTED).stream());
    }

    @Override
    public int movesIn(Plays position) {
        return position.count();
    }

    @Override
    public String lastMoveIn(Plays position) {
        return position.last().toString();
    }

    @Override
    public Optional<Review> review(Plays end, BooleanSupplier stop) {
        try {
            return Optional.of(of(end.all(), stop));
        } catch (CancellationException stopped) {
            return Optional.empty();
        }
    }

    @Override
    public String reviewPosition(Plays position, BooleanSupplier stop) {
        try {
            return ofPosition(position.all(), stop);
        } catch (CancellationException stopped) {
            return "";
        }
    }

    @Override
    public Optional<MoveValue> valueOf(Plays position, Play play) {
        return Optional.of(new PlayAnalysis(() -> false).valueOf(Referee.after(rules, position.all()), play));
    }

    private void checkLimits(int plays) {
        if (rules.size() > LARGEST_SIZE || plays > MOST_PLAYS) {
            throw new UserError(
                    "review takes boards up to %dx%1$d, and up to %d plays".formatted(LARGEST_SIZE, MOST_PLAYS));
        }
    }

    private static String resultOf(Referee game) {
        int x = game.scorer().of(Player.X);
        int o = game.scorer().of(Player.O);
        String lead = game.scorer()
                .leader()
                .map(leader -> leader + (game.isOver() ? " won" : " leads") + " with "
                        + Words.count(Math.max(x, o), "cell", "cells") + " to " + Math.min(x, o))
                .orElse("X and O have " + Words.count(x, "cell", "cells") + " each");
        return lead + (game.isOver() ? "." : ". The values take the game to go on from here.");
    }
}
