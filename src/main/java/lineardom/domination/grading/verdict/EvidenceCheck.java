package lineardom.domination.grading.verdict;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import lineardom.domination.grading.expected.KnownGames;
import lineardom.domination.grading.expected.TestCase;
import lineardom.domination.grading.match.FoundGame;
import lineardom.domination.grading.match.GameMatcher;
import lineardom.domination.grading.match.Matches;
import lineardom.domination.grading.parse.PrintedGame;
import lineardom.domination.grading.parse.UnparsedBlock;
import lineardom.domination.grading.source.Outputs;
import lineardom.domination.grading.source.Problem;
import lineardom.io.Echo;

/**
 * Decides whether a student's files give clear evidence on a move file, so that nobody passes or fails on a guess. If
 * they do, it picks the one printed game to compare with the correct boards, or reports the output as MISSING.
 * Otherwise a person must decide: the verdict is AMBIGUOUS if, say, two outputs disagree, and UNREAD if something that
 * may be the output could not be parsed.
 *
 * <p>A "run" is a printed game that surely belongs to the move file, and a "doubtful" game is one that may. A "hint" is
 * what the name of an output file says about which move file it answers. A {@link Problem} is a file that could not be
 * read.
 */
final class EvidenceCheck {
    private static final int MOST_FILES_NAMED = 5;
    private static final Pattern HANDOUT = Pattern.compile("(?i)expected|sample|hand[ _-]?out");

    private final Outputs outputs;
    private final Matches matches;
    private final BiFunction<TestCase, FoundGame, TestResult> comparison;
    private final List<FoundGame> unmatched;

    /** These are the games in READMEs, design documents and source files, which are read only when needed. */
    private Matches quoted;

    private List<Problem> unreadDocuments;

    /** {@code comparison} compares the chosen game with the correct boards. */
    EvidenceCheck(Outputs outputs, Matches matches, BiFunction<TestCase, FoundGame, TestResult> comparison) {
        this.outputs = outputs;
        this.matches = matches;
        this.comparison = comparison;
        this.unmatched = matches.games().stream()
                .filter(game -> matches.of(game).isEmpty() && game.output().isSaved())
                .toList();
    }

    /** Returns the saved games that were matched to no move file. */
    List<FoundGame> unmatched() {
        return unmatched;
    }

    TestResult resultOn(TestCase test) {
        List<Problem> unreadOutputs = outputs.problems().stream()
                .filter(problem ->
                        problem.isAnOutput() && matches.hintFor(problem).allows(test))
                .toList();
        List<FoundGame> runs = matches.runsOf(test);
        TestResult testResult = !unreadOutputs.isEmpty()
                ? unread(test, unreadOutputs)
                : runs.isEmpty() ? withNoRun(test) : ofRuns(test, runs);
        for (FoundGame run : runs) {
            testResult = GameVerdict.endingOf(run).map(testResult::withNote).orElse(testResult);
            testResult =
                    isATranscript(run, test) ? testResult.withNote(Note.SAME_AS_THE_REFEREES_TRANSCRIPT) : testResult;
        }
        return testResult;
    }

    /** Compares the most complete run, provided that all the others agree with it. */
    private TestResult ofRuns(TestCase test, List<FoundGame> runs) {
        FoundGame fullest = Collections.max(
                runs,
                Comparator.comparing((FoundGame run) -> run.printedGame().size() == test.size())
                        .thenComparing(run -> !isATranscript(run, test))
                        .thenComparing(run -> run.printedGame().boards().size()));
        for (FoundGame run : runs) {
            if (run != fullest && !agree(test, fullest, run)) {
                return disagreement(test, fullest, run);
            }
        }
        TestResult testResult = comparison.apply(test, fullest);
        if (!testResult.passed()) {
            return testResult;
        }
        return doubtAboutAPass(test, fullest)
                .or(() -> doubtAboutTheHandout(test, runs))
                .orElse(testResult);
    }

    /**
     * Withholds a pass if another game may be a second run of the move file, or has boards that were not parsed.
     */
    private Optional<TestResult> doubtAboutAPass(TestCase test, FoundGame right) {
        if (!matches.doubtfulGamesOf(test).isEmpty()) {
            FoundGame other = matches.doubtfulGamesOf(test).get(0);
            return Optional.of(ambiguous(
                    test,
                    List.of(right, other),
                    right.location() + " is right, but " + other.location() + " may be another run of this game"));
        }
        return unmatched.stream()
                .filter(other -> other.hint().allows(test) && !other.hint().suggestsAnOwnTest())
                .filter(other -> other.output().parsed().hasUnparsed(UnparsedBlock.Kind.ROWS_OF_MARKS))
                .findFirst()
                .map(other -> GameVerdict.unread(test, other));
    }

    /**
     * Withholds a pass if the output may be a copy of the expected output that the course handed out. The signs are
     * that it is exactly what lineardom prints (the referee's transcript), or has a name such as "expected". One sign
     * is enough only if another file could be the program's real output.
     */
    private Optional<TestResult> doubtAboutTheHandout(TestCase test, List<FoundGame> runs) {
        boolean transcript = runs.stream().allMatch(run -> run.output().isSaved() && isATranscript(run, test));
        boolean namedLikeAHandout = runs.stream()
                .allMatch(run -> HANDOUT.matcher(run.output().path()).find());
        String start = runs.get(0).location() + " may be a copy of the handout";
        if (transcript && namedLikeAHandout) {
            return Optional.of(ambiguous(test, runs, start + ": it is the referee's own transcript, and is named so"));
        }
        Stream<String> others = outputs.problems().stream()
                .filter(problem -> (transcript || namedLikeAHandout)
                        && matches.hintFor(problem).allows(test))
                .map(Problem::shown);
        if (transcript) {
            Stream<FoundGame> withoutBoards = Stream.concat(matches.outputsOf(test).stream(), unmatched.stream())
                    .filter(game ->
                            !game.output().parsed().hasBoards() && game.hint().allows(test) && game.mayBeAnOutput());
            Stream<FoundGame> quotedAndWrong = quoted().outputsOf(test).stream()
                    .filter(game -> !game.printedGame().shows(test) && !isAnIllustration(game.printedGame()));
            others = Stream.concat(
                    others,
                    Stream.concat(withoutBoards, quotedAndWrong)
                            .map(game -> game.output().shown()));
        }
        return others.findFirst()
                .map(file -> ambiguous(test, runs, start + ", and " + Echo.name(file) + " the program's real output"));
    }

    private Matches quoted() {
        if (quoted == null) {
            Outputs documents = outputs.documents().get();
            quoted = GameMatcher.match(documents);
            unreadDocuments = documents.problems();
        }
        return quoted;
    }

    /** An output is missing only if nothing in the submission could be it. */
    private TestResult withNoRun(TestCase test) {
        if (!matches.doubtfulGamesOf(test).isEmpty()) {
            FoundGame game = matches.doubtfulGamesOf(test).get(0);
            return ambiguous(
                    test,
                    List.of(game),
                    game.location() + " has a game that is either wrong for this move file, or another's");
        }
        List<FoundGame> texts = matches.outputsOf(test);
        List<Problem> named = outputs.problems().stream()
                .filter(problem -> matches.hintFor(problem).names(test))
                .toList();
        if (!named.isEmpty() || texts.isEmpty() && !outputs.problems().isEmpty()) {
            return unread(test, named.isEmpty() ? outputs.problems() : named);
        }
        for (FoundGame game : matches.games()) {
            boolean mayHoldIt =
                    game.hint().allows(test) || game.output().parsed().hasBoards();
            if (mayHoldIt && game.output().parsed().unparsed().isPresent()) {
                return GameVerdict.unread(test, game);
            }
        }
        for (FoundGame game : unmatched) {
            if (game.hint().allows(test)
                    && !game.printedGame().played().isEmpty()
                    && !outputs.known().sizes().contains(game.printedGame().size())) {
                return ambiguous(test, List.of(game), game.location() + " has a game whose size is no move file's");
            }
        }
        return inDocuments(test)
                .orElseGet(() -> texts.isEmpty()
                        ? TestResult.withoutComparison(
                                test,
                                Verdict.MISSING,
                                List.of(),
                                List.of("No file shows this game, or is named as its output"))
                        : comparison.apply(test, texts.get(0)));
    }

    /** Boards in a README, a design document or a comment may be the program's, or may only be quoted. */
    private Optional<TestResult> inDocuments(TestCase test) {
        Stream<FoundGame> unreadBoards = quoted().games().stream()
                .filter(game -> game.output().parsed().hasUnparsed(UnparsedBlock.Kind.ROWS_OF_MARKS));
        Stream<FoundGame> boards = Stream.concat(quoted.outputsOf(test).stream(), quoted.doubtfulGamesOf(test).stream())
                .filter(game -> !isAnIllustration(game.printedGame()));
        return Stream.concat(boards, unreadBoards)
                .findFirst()
                .map(game -> ambiguous(
                        test,
                        List.of(game),
                        game.location() + " has boards that may be this game's, but it may only be quoting them"))
                .or(() -> unreadDocuments.isEmpty() ? Optional.empty() : Optional.of(unread(test, unreadDocuments)));
    }

    /** An empty board, or just the board after a first play, shows how the game starts and is not an output. */
    private boolean isAnIllustration(PrintedGame printedGame) {
        KnownGames known = outputs.known();
        return printedGame.showsOneBoard()
                && printedGame.grids().stream()
                        .allMatch(grid ->
                                known.has(grid, KnownGames.Stage.FIRST) && !known.has(grid, KnownGames.Stage.LAST));
    }

    private static boolean isATranscript(FoundGame game, TestCase test) {
        return game.output().parsed().hasTheTranscriptOf(test);
    }

    /** Two outputs agree if they get the same verdict on the same boards. */
    private static boolean agree(TestCase test, FoundGame one, FoundGame other) {
        if (GameVerdict.isUnread(test, one) != GameVerdict.isUnread(test, other)) {
            return false;
        }
        if (one.printedGame().shows(test) || other.printedGame().shows(test)) {
            return one.printedGame().shows(test) && other.printedGame().shows(test);
        }
        boolean bothHaveTheWrongSize =
                one.printedGame().size() != test.size() && other.printedGame().size() != test.size();
        return bothHaveTheWrongSize || one.printedGame().agreesWith(other.printedGame());
    }

    private static TestResult disagreement(TestCase test, FoundGame one, FoundGame other) {
        List<FoundGame> both = Stream.of(one, other)
                .sorted(Comparator.comparing(game -> game.output().shown()))
                .toList();
        List<String> sides = new ArrayList<>();
        for (FoundGame game : both) {
            TestResult alone = GameVerdict.of(test, game);
            sides.add("By " + game.location() + " alone: "
                    + (alone.passed() ? "right" : alone.verdict().isOpen() ? "not readable" : alone.fault()));
        }
        return ambiguous(
                        test,
                        both,
                        both.get(0).location() + " and " + both.get(1).location() + " disagree")
                .withMoreDetail(sides);
    }

    private static TestResult ambiguous(TestCase test, List<FoundGame> games, String why) {
        List<String> files = games.stream()
                .map(game -> game.output().shown())
                .distinct()
                .limit(MOST_FILES_NAMED)
                .toList();
        return TestResult.withoutComparison(test, Verdict.AMBIGUOUS, files, List.of(why));
    }

    private static TestResult unread(TestCase test, List<Problem> problems) {
        List<Problem> first = problems.subList(0, Math.min(MOST_FILES_NAMED, problems.size()));
        return TestResult.withoutComparison(
                test,
                Verdict.UNREAD,
                first.stream().map(Problem::shown).toList(),
                first.stream().map(Problem::cause).toList());
    }
}
