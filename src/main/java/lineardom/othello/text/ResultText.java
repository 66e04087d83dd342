package lineardom.othello.text;

import java.util.Optional;
import lineardom.io.Words;
import lineardom.othello.records.GameRecord;
import lineardom.othello.records.Result;
import lineardom.othello.records.Snapshot;
import lineardom.othello.rules.Board;
import lineardom.othello.rules.Outcome;
import lineardom.othello.rules.Piece;

/**
 * Says how an Othello game ended, as in {@code Ada (Black) won with 40 discs to 20; the official score is 44-20}. The
 * official score differs from the count of discs because it gives the empty squares to the winner.
 */
public final class ResultText {
    private ResultText() {}

    /** Describes a game that is over. A second line gives the official score if that is not the count of discs. */
    public static String onATerminal(Board board) {
        if (!(board.outcome().orElseThrow() instanceof Outcome.Win win)) {
            return "Game over: " + tie(board)
                    + officialScore(board)
                            .map(score -> "\nThe official score is " + score + ", since empty squares are shared")
                            .orElse("");
        }
        if (win.conceded()) {
            return BoardText.outcome(board, BoardText::briefName);
        }
        Piece winner = win.winner().piece();
        return "Game over: " + nameOf(board, winner) + " wins with " + discs(board, winner) + "; "
                + nameOf(board, winner.opposite()) + " loses"
                + officialScore(board)
                        .map(score -> "\nThe official score is " + score + ", since empty squares go to the winner")
                        .orElse("");
    }

    /** Describes any game in one line, without a full stop. A game with no result is "unfinished". */
    public static String of(GameRecord game) {
        Board board = game.board();
        Snapshot end = game.now();
        if (game.concededBy().isPresent()) {
            Piece loser = game.concededBy().get();
            return nameOf(board, loser.opposite()) + " won; " + nameOf(board, loser) + " conceded";
        }
        if (!end.isOver()) {
            return game.result()
                    .map(result -> "The moves stop before the end; " + recorded(result, board))
                    .orElse("unfinished");
        }
        String played = board.outcome().orElseThrow() instanceof Outcome.Win win
                ? BoardText.briefName(win.winner()) + " won with "
                        + discs(board, win.winner().piece())
                : tie(board);
        return played
                + officialScore(board)
                        .map(score -> "; the official score is " + score)
                        .orElse("")
                + game.anyResult()
                        .filter(result -> !result.agreesWith(end)
                                || result.sign() != Result.of(end).sign())
                        .map(result -> "; but " + recorded(result, board))
                        .orElse("");
    }

    private static String discs(Board board, Piece winner) {
        return Words.count(board.count(winner), "disc", "discs") + " to " + board.count(winner.opposite());
    }

    private static String tie(Board board) {
        return nameOf(board, Piece.BLACK) + " and " + nameOf(board, Piece.WHITE) + " tied with "
                + Words.count(board.count(Piece.BLACK), "disc", "discs") + " each";
    }

    /** Returns the official score, or nothing if it is the same as the count of discs. */
    private static Optional<String> officialScore(Board board) {
        Snapshot end = Snapshot.of(board);
        int black = end.officialCount(Piece.BLACK);
        int white = end.officialCount(Piece.WHITE);
        return black == end.count(Piece.BLACK) && white == end.count(Piece.WHITE)
                ? Optional.empty()
                : Optional.of(higherFirst(black, white));
    }

    private static String recorded(Result result, Board board) {
        return "the recorded result is "
                + (result.sign() == 0
                        ? "a tie"
                        : "a win for " + nameOf(board, result.sign() > 0 ? Piece.BLACK : Piece.WHITE))
                + detailOf(result);
    }

    /** Returns the recorded score, or the other way in which the game was decided. */
    private static String detailOf(Result result) {
        if (result instanceof Result.Discs discs) {
            return ", " + higherFirst(discs.black(), discs.white());
        }
        if (!(result instanceof Result.Margin margin)) {
            return "";
        }
        return switch (margin.suffix()) {
            case ":r" -> " by concession";
            case ":t" -> " on time";
            case ":s" -> " by agreement";
            default ->
                margin.komi() != 0
                        ? " after komi"
                        : margin.sign() == 0 ? "" : " by " + Math.round(Math.abs(margin.value()));
        };
    }

    private static String higherFirst(int one, int other) {
        return Math.max(one, other) + "-" + Math.min(one, other);
    }

    private static String nameOf(Board board, Piece piece) {
        return BoardText.briefName(board.player(piece));
    }
}
