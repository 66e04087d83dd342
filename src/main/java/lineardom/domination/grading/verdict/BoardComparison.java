package lineardom.domination.grading.verdict;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import lineardom.domination.grading.expected.BoardOrientation;
import lineardom.domination.grading.expected.Grid;
import lineardom.domination.grading.expected.Replay;
import lineardom.domination.grading.expected.TestCase;
import lineardom.domination.grading.match.BoardChange;
import lineardom.domination.grading.parse.PrintedBoard;
import lineardom.domination.grading.parse.PrintedGame;
import lineardom.domination.rules.Line;
import lineardom.domination.rules.Outcome;
import lineardom.domination.rules.Player;
import lineardom.domination.rules.Rasterizer;
import lineardom.domination.rules.Turn;

/** Follows a program's boards beside the referee's, read in one way, as far as they agree. */
final class BoardComparison {
    /** A board printed more often than this is not just "the last board twice". */
    private static final int MOST_FINAL_PRINTS = 2;

    /** This is added to a misfit if it takes both a flipped board and swapped marks, which few programs have. */
    private static final double UNUSUAL = 0.15;

    /** This much is added to a play's misfit if the board's place in the output points to another play. */
    private static final double OUT_OF_PLACE = 0.2;

    /** This bounds the work for a huge move file. */
    private static final int MOST_PLAYS_TRIED = 1000;

    private final TestCase test;
    private final PrintedGame printedGame;
    private final BoardOrientation orientation;
    private final List<PrintedBoard> boards;
    private final Replay referee;

    /** How many boards agree, the last of them, and the play that made it. */
    private int agreed;

    private Grid common;
    private int commonPlay;

    /** The referee's next board and the play that makes it; the same board, and 0, if the game has no more. */
    private Grid next;

    private int nextPlay;

    /** How badly the program's next board fits the play that it is put down to. */
    private double misfit;

    private BoardComparison(TestCase test, PrintedGame printedGame, BoardOrientation orientation) {
        this.test = test;
        this.printedGame = printedGame;
        this.orientation = orientation;
        this.boards = printedGame.played();
        this.referee = test.replay();
        this.common = Grid.of(referee.board());
        followWhileTheyAgree();
    }

    /** Where several orientations fit, takes the one that stays right the longest. The printout must have a board. */
    static Finding compare(TestCase test, PrintedGame printedGame) {
        Finding finding = printedGame.showsOneBoard() ? ofOneBoard(test, printedGame) : ofEveryBoard(test, printedGame);
        Optional<BoardOrientation> swapped =
                finding.mistake().flatMap(mistake -> test.orientationIfSwapped(printedGame.grids()));
        if (swapped.isEmpty()) {
            return finding;
        }
        BoardOrientation orientation = swapped.get();
        BoardComparison comparison = new BoardComparison(test, printedGame, orientation);
        PrintedBoard shown = comparison.boards.get(Math.min(comparison.agreed, comparison.boards.size() - 1));
        boolean one = printedGame.showsOneBoard();
        Grid right = one ? test.finalBoard() : comparison.next;
        int play = one ? 0 : Math.max(comparison.nextPlay, comparison.commonPlay);
        Mistake mistake =
                new Mistake(Cause.DREW_OTHER_CELLS, play, right, shown.grid().read(orientation), shown.line());
        return new Finding(orientation, Optional.of(mistake), true);
    }

    /** One board is the final one, unless there are signs that the program got no further. */
    private static Finding ofOneBoard(TestCase test, PrintedGame printedGame) {
        Grid right = test.finalBoard();
        PrintedBoard only = printedGame.last();
        Optional<BoardOrientation> orientation = Stream.of(BoardOrientation.values())
                .filter(one -> only.grid().read(one).equals(right))
                .findFirst();
        if (orientation.isPresent()) {
            return new Finding(orientation.get(), Optional.empty(), false);
        }
        boolean atTheStart = only.grid().isEmpty() || test.startsWith(only.grid());
        if (only.times() > MOST_FINAL_PRINTS || printedGame.crashed() && atTheStart) {
            return ofEveryBoard(test, printedGame);
        }
        Mistake mistake = new Mistake(Cause.FINAL_BOARD_DIFFERS, 0, right, only.grid(), only.line());
        return new Finding(BoardOrientation.PLAIN, Optional.of(mistake), false);
    }

    private static Finding ofEveryBoard(TestCase test, PrintedGame printedGame) {
        List<BoardComparison> all = Stream.of(BoardOrientation.values())
                .map(orientation -> new BoardComparison(test, printedGame, orientation))
                .toList();
        int longest =
                all.stream().mapToInt(comparison -> comparison.agreed).max().orElseThrow();
        BoardComparison best = null;
        Optional<Mistake> mistake = Optional.empty();
        for (BoardComparison comparison :
                all.stream().filter(one -> one.agreed == longest).toList()) {
            Optional<Mistake> found = comparison.firstMistake();
            if (found.isEmpty()) {
                return new Finding(comparison.orientation, found, false);
            }
            if (best == null || comparison.misfit < best.misfit) {
                best = comparison;
                mistake = found;
            }
        }
        if (best.agreed == 0) {
            // Not even the first board says which way up the program prints, so it is shown as it was printed.
            Mistake first = mistake.orElseThrow();
            Mistake asPrinted = new Mistake(
                    first.cause(), first.play(), first.right(), first.printed().read(best.orientation), first.line());
            return new Finding(BoardOrientation.PLAIN, Optional.of(asPrinted), false);
        }
        return new Finding(best.orientation, mistake, false);
    }

    private void followWhileTheyAgree() {
        advance();
        while (agreed < boards.size()
                && nextPlay > 0
                && boards.get(agreed).grid().read(orientation).equals(next)) {
            agreed++;
            common = next;
            commonPlay = nextPlay;
            advance();
        }
    }

    private Optional<Mistake> firstMistake() {
        if (agreed < boards.size()) {
            return Optional.of(wrongBoard(boards.get(agreed)));
        }
        if (nextPlay == 0) {
            return Optional.empty();
        }
        // One print more than the plays account for may be the last board twice, unless nothing was left to play.
        int spare = repeats() - (nextPlay - commonPlay - 1);
        boolean wentOn = spare > 1 || spare == 1 && nextPlay == test.plays().size() && !printedGame.crashed();
        int line = printedGame.last().line();
        return Optional.of(
                new Mistake(wentOn ? Cause.REJECTED_A_VALID_PLAY : Cause.STOPPED_EARLY, nextPlay, next, common, line));
    }

    /** Plays on until the referee's board changes. */
    private void advance() {
        nextPlay = 0;
        while (nextPlay == 0 && referee.goesOn()) {
            Turn turn = referee.play();
            nextPlay = turn.outcome() instanceof Outcome.Drawn drawn && drawn.gain() > 0 ? turn.number() : 0;
        }
        next = Grid.of(referee.board());
    }

    private Mistake wrongBoard(PrintedBoard shown) {
        Grid printed = shown.grid().read(orientation);
        int play = playThatMade(printed);
        if (nextPlay > 0 && play > nextPlay) {
            int line = agreed == 0 ? shown.line() : boards.get(agreed - 1).line();
            return new Mistake(Cause.REJECTED_A_VALID_PLAY, nextPlay, next, common, line);
        }
        if (play > referee.playsMade()) {
            return new Mistake(Cause.PLAYED_ON, play, common, printed, shown.line());
        }
        boolean valid = test.replay().upTo(play - 1).play().outcome() instanceof Outcome.Drawn;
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
        BoardChange change = new BoardChange(common, printed, new Rasterizer(test.rules()));
        int best = Math.min(likeliest, test.plays().size() + 1);
        misfit = BoardChange.NO_FIT;
        for (int play = commonPlay + 1; play <= test.plays().size() && play <= likeliest + MOST_PLAYS_TRIED; play++) {
            if (test.plays().get(play - 1) instanceof Line line) {
                double doubt = play == likeliest ? 0 : printsEveryPlay() ? OUT_OF_PLACE : OUT_OF_PLACE / 4;
                double cost = change.misfit(line, Player.ofPlay(play))
                        + doubt
                        + (orientation == BoardOrientation.BOTH ? UNUSUAL : 0);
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
        return boards.size() < printedGame.boards().size()
                ? printedGame.boards().get(0).times() - 1
                : 0;
    }

    /** Whether the program is seen to print a board again after a play that changed nothing. */
    private boolean printsEveryPlay() {
        return printedGame.boards().subList(0, printedGame.boards().size() - 1).stream()
                .anyMatch(shown -> shown.times() > 1);
    }
}
