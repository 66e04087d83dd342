package lineardom.domination.grading;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import lineardom.domination.grading.printout.Grid;
import lineardom.domination.grading.printout.Printout;
import lineardom.domination.grading.printout.Way;
import lineardom.domination.rules.Line;
import lineardom.domination.rules.Outcome;
import lineardom.domination.rules.Player;
import lineardom.domination.rules.Rasterizer;
import lineardom.domination.rules.Referee;
import lineardom.domination.rules.Turn;

/** Follows a program's boards beside the referee's, read in one way, as far as they agree. */
final class Judge {
    /** A board printed more often than this is not just "the last board twice". */
    private static final int MOST_FINAL_PRINTS = 2;

    /** Few programs differ in two ways at once, so a slip in a line is likelier than that. */
    private static final double UNUSUAL = 0.15;

    private final Assignment game;
    private final Printout printout;
    private final Way way;
    private final List<Printout.Shown> boards;
    private final Referee referee;

    /** How many boards agree, the last of them, and the play that made it. */
    private int agreed;

    private Grid common;
    private int commonPlay;

    /** The referee's next board and the play that makes it; the same board, and 0, if the game has no more. */
    private Grid next;

    private int nextPlay;

    /** How badly the program's next board fits the play that it is put down to. */
    private double misfit;

    private Judge(Assignment game, Printout printout, Way way) {
        this.game = game;
        this.printout = printout;
        this.way = way;
        this.boards = printout.afterTheStart();
        this.referee = new Referee(game.rules());
        this.common = Grid.of(referee.board());
    }

    /** Where several ways fit, takes the one that stays right the longest. The printout must have a board. */
    static Finding judge(Assignment game, Printout printout) {
        Finding finding = printout.showsOneBoard() ? ofOneBoard(game, printout) : ofEveryBoard(game, printout);
        Optional<Way> swapped = finding.mistake().flatMap(mistake -> game.wayIfSwapped(printout));
        if (swapped.isEmpty()) {
            return finding;
        }
        Way way = swapped.get();
        Judge judge = new Judge(game, printout, way);
        judge.firstMistake();
        Printout.Shown shown = judge.boards.get(Math.min(judge.agreed, judge.boards.size() - 1));
        boolean one = printout.showsOneBoard();
        Grid right = one ? game.finalBoard() : judge.next;
        int play = one ? 0 : Math.max(judge.nextPlay, judge.commonPlay);
        Mistake mistake =
                new Mistake(Cause.DREW_OTHER_CELLS, play, right, shown.grid().read(way), shown.line());
        return new Finding(way, Optional.of(mistake), true);
    }

    /** One board is the final one, unless there are signs that the program got no further. */
    private static Finding ofOneBoard(Assignment game, Printout printout) {
        Grid right = game.finalBoard();
        Printout.Shown only = printout.boards().get(printout.boards().size() - 1);
        Way way = Collections.min(
                List.of(Way.values()),
                Comparator.comparingInt(
                        one -> only.grid().read(one).differencesFrom(right).size()));
        if (only.grid().read(way).equals(right)) {
            return new Finding(way, Optional.empty(), false);
        }
        if (only.times() > MOST_FINAL_PRINTS
                || printout.cutOffAt() > 0
                || printout.crashed() && (only.grid().isEmpty() || game.startsWith(only.grid()))) {
            return ofEveryBoard(game, printout);
        }
        Mistake mistake =
                new Mistake(Cause.FINAL_BOARD_DIFFERS, 0, right, only.grid().read(way), only.line());
        return new Finding(way, Optional.of(mistake), false);
    }

    private static Finding ofEveryBoard(Assignment game, Printout printout) {
        Judge best = null;
        Optional<Mistake> mistake = Optional.empty();
        for (Way way : Way.values()) {
            Judge judge = new Judge(game, printout, way);
            Optional<Mistake> found = judge.firstMistake();
            if (found.isEmpty()) {
                return new Finding(way, found, false);
            }
            if (best == null
                    || judge.agreed > best.agreed
                    || judge.agreed == best.agreed && judge.misfit < best.misfit) {
                best = judge;
                mistake = found;
            }
        }
        return new Finding(best.way, mistake, false);
    }

    private Optional<Mistake> firstMistake() {
        advance();
        while (agreed < boards.size()
                && nextPlay > 0
                && boards.get(agreed).grid().read(way).equals(next)) {
            agreed++;
            common = next;
            commonPlay = nextPlay;
            advance();
        }
        if (agreed < boards.size()) {
            return Optional.of(wrongBoard(boards.get(agreed)));
        }
        if (nextPlay == 0) {
            return Optional.empty();
        }
        // One print more than the plays account for may be the last board twice, unless nothing was left to play.
        int spare = repeats() - (nextPlay - commonPlay - 1);
        boolean wentOn = spare > 1 || spare == 1 && nextPlay == game.plays().size() && !printout.crashed();
        int line = printout.boards().get(printout.boards().size() - 1).line();
        return Optional.of(
                new Mistake(wentOn ? Cause.REJECTED_A_VALID_PLAY : Cause.STOPPED_EARLY, nextPlay, next, common, line));
    }

    /** Plays on until the referee's board changes. */
    private void advance() {
        nextPlay = 0;
        while (nextPlay == 0
                && !referee.isOver()
                && referee.plays().size() < game.plays().size()) {
            Turn turn = referee.play(game.plays().get(referee.plays().size()));
            nextPlay = turn.outcome() instanceof Outcome.Drawn drawn && drawn.gain() > 0 ? turn.number() : 0;
        }
        next = Grid.of(referee.board());
    }

    private Mistake wrongBoard(Printout.Shown shown) {
        Grid printed = shown.grid().read(way);
        int play = playThatMade(printed);
        if (nextPlay > 0 && play > nextPlay) {
            int line = agreed == 0 ? shown.line() : boards.get(agreed - 1).line();
            return new Mistake(Cause.REJECTED_A_VALID_PLAY, nextPlay, next, common, line);
        }
        if (play > referee.plays().size()) {
            return new Mistake(Cause.PLAYED_ON, play, common, printed, shown.line());
        }
        boolean valid = Referee.after(game.rules(), game.plays().subList(0, play - 1))
                        .preview(game.plays().get(play - 1))
                instanceof Outcome.Drawn;
        return new Mistake(
                valid ? Cause.DREW_OTHER_CELLS : Cause.ACCEPTED_AN_INVALID_PLAY,
                play,
                play == nextPlay ? next : common,
                printed,
                shown.line());
    }

    /** The cells that changed tell which play a board belongs to. Failing that, its place among the boards does. */
    private int playThatMade(Grid printed) {
        int byPlace = commonPlay + repeats() + 1;
        int likeliest = printsEveryPlay() || nextPlay == 0 ? byPlace : nextPlay;
        Change change = new Change(common, printed, new Rasterizer(game.rules()));
        int best = Math.min(likeliest, game.plays().size() + 1);
        misfit = Change.NO_FIT;
        for (int play = commonPlay + 1;
                play <= game.plays().size() && play <= likeliest + Change.MOST_PLAYS_TRIED;
                play++) {
            if (game.plays().get(play - 1) instanceof Line line) {
                double doubt =
                        play == likeliest ? 0 : printsEveryPlay() ? Change.OUT_OF_PLACE : Change.OUT_OF_PLACE / 4;
                double cost = change.misfit(line, Player.ofPlay(play)) + doubt + (way == Way.BOTH ? UNUSUAL : 0);
                if (cost < misfit) {
                    misfit = cost;
                    best = play;
                }
            }
        }
        return best;
    }

    /** How many more times than once the last agreed board was printed. */
    private int repeats() {
        if (agreed > 0) {
            return boards.get(agreed - 1).times() - 1;
        }
        return boards.size() < printout.boards().size()
                ? printout.boards().get(0).times() - 1
                : 0;
    }

    /** Whether the program is seen to print a board again after a play that changed nothing. */
    private boolean printsEveryPlay() {
        return printout.boards().subList(0, printout.boards().size() - 1).stream()
                .anyMatch(shown -> shown.times() > 1);
    }
}
