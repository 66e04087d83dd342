package lineardom.domination.grading.verdict;

import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import lineardom.domination.grading.expected.BoardOrientation;
import lineardom.domination.grading.expected.BoardSequence;
import lineardom.domination.grading.expected.TestCase;
import lineardom.domination.grading.match.FoundGame;
import lineardom.domination.grading.parse.PrintedGame;
import lineardom.domination.grading.parse.ScoreCheck;
import lineardom.domination.grading.parse.UnparsedBlock;
import lineardom.io.Echo;

/**
 * Gives the verdict on one printed game whose move file is known: PASS if its boards are the correct ones, FAIL with
 * the first mistake if not, and UNREAD if the output was not understood well enough to say.
 */
final class GameVerdict {
    private GameVerdict() {}

    static TestResult of(TestCase test, FoundGame game) {
        if (isUnread(test, game)) {
            return unread(test, game);
        }
        PrintedGame printedGame = game.printedGame();
        List<String> files = List.of(game.output().shown());
        ResultDetail detail = new ResultDetail(test, game);
        if (printedGame.size() != test.size()) {
            Optional<Cause> cause = Optional.of(Cause.NO_BOARD_FOUND);
            return new TestResult(
                    test, Verdict.FAIL, cause, 0, 0, test, ScoreCheck.NOT_FOUND, files, Set.of(), detail.noBoard());
        }
        ComparisonResult comparison = BoardComparison.compare(test, printedGame);
        int play = comparison.mistake().map(Mistake::play).orElse(0);
        Set<Note> notes = EnumSet.noneOf(Note.class);
        if (printedGame.played().size() == 1 && play == 0 && test.boards().size() > 1) {
            notes.add(Note.FINAL_BOARD_ONLY);
        }
        if (comparison.swapped()) {
            notes.add(Note.ROWS_AND_COLUMNS_SWAPPED);
        }
        if (printedGame.hasOtherMarks()) {
            notes.add(Note.OTHER_MARKS);
        }
        ScoreCheck score = ScoreCheck.of(printedGame);
        Verdict verdict = comparison.mistake().isEmpty() ? Verdict.PASS : Verdict.FAIL;
        return new TestResult(
                test,
                verdict,
                comparison.mistake().map(Mistake::cause),
                play,
                comparison.mistake().map(mistake -> shareRight(test, mistake)).orElse(1.0),
                test,
                score,
                files,
                notes,
                detail.of(comparison, score));
    }

    /** Returns the share of plays before the mistake or, with only a final board, of marked cells that are right. */
    private static double shareRight(TestCase test, Mistake mistake) {
        if (mistake.play() == 0) {
            return Stream.of(BoardOrientation.values())
                    .mapToDouble(
                            orientation -> mistake.printed().read(orientation).shareAgreeingWith(mistake.right()))
                    .max()
                    .orElseThrow();
        }
        int played = test.replay().upTo(test.plays().size()).playsMade();
        return Math.min(1, (mistake.play() - 1.0) / Math.max(1, played));
    }

    /** Returns the note for a program that crashed or timed out. */
    static Optional<Note> endingOf(FoundGame game) {
        return switch (game.output().kind()) {
            case TIMED_OUT_RUN -> Optional.of(Note.TIMED_OUT);
            case RUN ->
                Optional.of(Note.CRASHED)
                        .filter(note -> game.output().parsed().ending().showsACrash());
            case SAVED ->
                Optional.of(Note.CRASHED).filter(note -> game.printedGame().crashed());
        };
    }

    static boolean isUnread(TestCase test, FoundGame game) {
        return whyUnread(test, game).isPresent();
    }

    static TestResult unread(TestCase test, FoundGame game) {
        String why = whyUnread(test, game)
                .orElseGet(() -> game.output().parsed().unparsed().orElseThrow().describe());
        return TestResult.withoutComparison(
                test,
                Verdict.UNREAD,
                List.of(game.output().shown()),
                List.of(Echo.name(game.output().shown()) + ": " + why));
    }

    /**
     * Returns the reason, if the output is too unclear for a verdict. A pass requires that nothing unread could be
     * another run. A failure requires that every grid was read, and that the marks are X and O.
     */
    private static Optional<String> whyUnread(TestCase test, FoundGame game) {
        PrintedGame printedGame = game.printedGame();
        boolean right = printedGame.shows(test);
        Optional<String> unparsed = game.output()
                .parsed()
                .unparsed()
                .filter(block -> !right || mayHideABoard(game, block))
                .filter(block -> !isCutShort(game, block))
                .map(UnparsedBlock::describe);
        if (right || unparsed.isPresent()) {
            return unparsed;
        }
        if (printedGame.hasOtherMarks()) {
            return Optional.of("its marks are not X and O, and its boards are not all the referee's");
        }
        // A saved game of another size may be misnamed, and a larger board may have a frame or an unused row 0.
        boolean hasSmallerBoards = printedGame.size() > 0 && printedGame.size() < test.size();
        if (printedGame.size() > test.size()
                || hasSmallerBoards && game.output().isSaved()) {
            return Optional.of(
                    "its boards have " + printedGame.size() + " rows and columns, where the game has " + test.size());
        }
        if (printedGame.played().size() > 1 && printedGame.last().grid().isEmpty()) {
            return Optional.of("it ends with an empty board, which may start another game");
        }
        return hasExtraBoardsOnTheWay(test, printedGame)
                ? Optional.of("it has all the right boards, but others between them")
                : Optional.empty();
    }

    /** Where the marks are other symbols, any grid of symbols may be a board that was passed over. */
    private static boolean mayHideABoard(FoundGame game, UnparsedBlock block) {
        return block.kind() != UnparsedBlock.Kind.OTHER_GRID
                || game.output().parsed().games().stream().anyMatch(PrintedGame::hasOtherMarks);
    }

    /** A crash or a timeout explains a last board that is not whole. */
    private static boolean isCutShort(FoundGame game, UnparsedBlock block) {
        Optional<Note> ending = endingOf(game);
        if (block.kind() == UnparsedBlock.Kind.TOO_LONG) {
            return ending.equals(Optional.of(Note.TIMED_OUT));
        }
        return game.output().parsed().hasBoards()
                ? block.isACutOffBoard() && ending.isPresent()
                : block.kind() == UnparsedBlock.Kind.POSSIBLE_CELLS && ending.isPresent();
    }

    /**
     * Tells whether all correct boards appear in order, among others. A correct program may show each step of a line.
     */
    private static boolean hasExtraBoardsOnTheWay(TestCase test, PrintedGame printedGame) {
        List<Long> right = test.boards();
        for (BoardOrientation orientation : BoardOrientation.values()) {
            BoardSequence printed = BoardSequence.of(printedGame.grids(), orientation);
            int found = 0;
            for (long board : printed.boards()) {
                found += found < right.size() && right.get(found) == board ? 1 : 0;
            }
            if (found > 0 && found == right.size() && printed.last() == right.get(found - 1)) {
                return true;
            }
        }
        return false;
    }
}
