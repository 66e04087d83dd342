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

/**
 * Finds the first play at which a student's boards differ from the correct ones (the referee's), and says what went
 * wrong there. A program may print row 1 at the bottom or let O move first, so each such orientation is tried by its
 * own instance. A "misfit" is {@link BoardChange}'s score of how badly a wrong board fits a play.
 */
final class BoardComparison {
    /** A program may print its final board twice. More prints of a single board suggest plays that it rejected. */
    private static final int MOST_FINAL_PRINTS = 2;

    /** This is added to a misfit if it takes both a flipped board and swapped marks, which few programs have. */
    private static final double UNUSUAL_ORIENTATION_COST = 0.15;

    /** This much is added to a play's misfit if the board's place in the output points to another play. */
    private static final double OUT_OF_PLACE_COST = 0.2;

    /** A board's position in the output is weaker evidence if the program prints no board after a rejected play. */
    private static final double WEAK_OUT_OF_PLACE_COST = OUT_OF_PLACE_COST / 4;

    /** This bounds the work for a huge move file. */
    private static final int MOST_PLAYS_TRIED = 1000;

    private final TestCase test;
    private final PrintedGame printedGame;
    private final BoardOrientation orientation;
    private final List<PrintedBoard> boards;
    private final Replay referee;

    /** These are the number of boards that agree, the last of them, and the play that made it. */
    private int agreed;

    private Grid lastAgreed;
    private int lastAgreedPlay;

    /** These are the referee's next board and its play. If the game has no more, the board stays and the play is 0. */
    private Grid next;

    private int nextPlay;

    /** This measures how badly the first wrong board fits the play that it is attributed to. */
    private double misfit;

    private BoardComparison(TestCase test, PrintedGame printedGame, BoardOrientation orientation) {
        this.test = test;
        this.printedGame = printedGame;
        this.orientation = orientation;
        this.boards = printedGame.played();
        this.referee = test.replay();
        this.lastAgreed = Grid.of(referee.board());
        followWhileTheyAgree();
    }

    /** Where several orientations fit, this takes the one that stays right the longest. The game must have a board. */
    static ComparisonResult compare(TestCase test, PrintedGame printedGame) {
        ComparisonResult result =
                printedGame.showsOneBoard() ? ofOneBoard(test, printedGame) : ofEveryBoard(test, printedGame);
        Optional<BoardOrientation> swapped =
                result.mistake().flatMap(mistake -> test.orientationIfSwapped(printedGame.grids()));
        if (swapped.isEmpty()) {
            return result;
        }
        // The program only swaps rows and columns, so that is reported in place of the mistake found above.
        BoardOrientation orientation = swapped.get();
        BoardComparison comparison = new BoardComparison(test, printedGame, orientation);
        PrintedBoard shown = comparison.boards.get(Math.min(comparison.agreed, comparison.boards.size() - 1));
        boolean finalOnly = printedGame.showsOneBoard();
        Grid right = finalOnly ? test.finalBoard() : comparison.next;
        int play = finalOnly ? 0 : Math.max(comparison.nextPlay, comparison.lastAgreedPlay);
        Mistake mistake =
                new Mistake(Cause.DREW_OTHER_CELLS, play, right, shown.grid().read(orientation), shown.line());
        return new ComparisonResult(orientation, Optional.of(mistake), true);
    }

    /** A single board is taken as the final one, unless there are signs that the program got no further. */
    private static ComparisonResult ofOneBoard(TestCase test, PrintedGame printedGame) {
        Grid right = test.finalBoard();
        PrintedBoard only = printedGame.last();
        Optional<BoardOrientation> orientation = Stream.of(BoardOrientation.values())
                .filter(one -> only.grid().read(one).equals(right))
                .findFirst();
        if (orientation.isPresent()) {
            return new ComparisonResult(orientation.get(), Optional.empty(), false);
        }
        boolean atTheStart = only.grid().isEmpty() || test.startsWith(only.grid());
        if (only.times() > MOST_FINAL_PRINTS || printedGame.crashed() && atTheStart) {
            return ofEveryBoard(test, printedGame);
        }
        Mistake mistake = new Mistake(Cause.FINAL_BOARD_DIFFERS, 0, right, only.grid(), only.line());
        return new ComparisonResult(BoardOrientation.PLAIN, Optional.of(mistake), false);
    }

    private static ComparisonResult ofEveryBoard(TestCase test, PrintedGame printedGame) {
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
                return new ComparisonResult(comparison.orientation, found, false);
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
            return new ComparisonResult(BoardOrientation.PLAIN, Optional.of(asPrinted), false);
        }
        return new ComparisonResult(best.orientation, mistake, false);
    }

    private void followWhileTheyAgree() {
        advance();
        while (agreed < boards.size()
                && nextPlay > 0
                && boards.get(agreed).grid().read(orientation).equals(next)) {
            agreed++;
            lastAgreed = next;
            lastAgreedPlay = nextPlay;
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
        // Extra prints of the last board show that the program went on. A single one may be only the final board
        // printed again, unless the missing play is the file's last.
        int extraPrints = repeats() - (nextPlay - lastAgreedPlay - 1);
        boolean reachedTheLastPlay = nextPlay == test.plays().size() && !printedGame.crashed();
        boolean wentOn = extraPrints > 1 || extraPrints == 1 && reachedTheLastPlay;
        int line = printedGame.last().line();
        return Optional.of(new Mistake(
                wentOn ? Cause.REJECTED_A_VALID_PLAY : Cause.STOPPED_EARLY, nextPlay, next, lastAgreed, line));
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
            return new Mistake(Cause.REJECTED_A_VALID_PLAY, nextPlay, next, lastAgreed, line);
        }
        if (play > referee.playsMade()) {
            return new Mistake(Cause.PLAYED_ON, play, lastAgreed, printed, shown.line());
        }
        boolean valid = test.replay().upTo(play - 1).play().outcome() instanceof Outcome.Drawn;
        return new Mistake(
                valid ? Cause.DREW_OTHER_CELLS : Cause.ACCEPTED_AN_INVALID_PLAY,
                play,
                play == nextPlay ? next : lastAgreed,
                printed,
                shown.line());
    }

    /** Finds the play that made a wrong board, from the cells that changed or else from its position in the output. */
    private int playThatMade(Grid printed) {
        int byPlace = lastAgreedPlay + repeats() + 1;
        int likeliest = printsEveryPlay() || nextPlay == 0 ? byPlace : nextPlay;
        BoardChange change = new BoardChange(lastAgreed, printed, new Rasterizer(test.rules()));
        int best = Math.min(likeliest, test.plays().size() + 1);
        misfit = BoardChange.NO_FIT;
        for (int play = lastAgreedPlay + 1;
                play <= test.plays().size() && play <= likeliest + MOST_PLAYS_TRIED;
                play++) {
            if (test.plays().get(play - 1) instanceof Line line) {
                double outOfPlaceCost = printsEveryPlay() ? OUT_OF_PLACE_COST : WEAK_OUT_OF_PLACE_COST;
                double cost = change.misfit(line, Player.ofPlay(play))
                        + (play == likeliest ? 0 : outOfPlaceCost)
                        + (orientation == BoardOrientation.BOTH ? UNUSUAL_ORIENTATION_COST : 0);
                if (cost < misfit) {
                    misfit = cost;
                    best = play;
                }
            }
        }
        return best;
    }

    /** Returns how many extra times the last agreed board was printed. */
    private int repeats() {
        if (agreed > 0) {
            return boards.get(agreed - 1).times() - 1;
        }
        return boards.size() < printedGame.boards().size()
                ? printedGame.boards().get(0).times() - 1
                : 0;
    }

    /** Tells whether the program is seen to print a board again after a play that changed nothing. */
    private boolean printsEveryPlay() {
        return printedGame.boards().subList(0, printedGame.boards().size() - 1).stream()
                .anyMatch(shown -> shown.times() > 1);
    }
}
