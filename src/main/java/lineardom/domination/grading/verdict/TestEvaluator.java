package lineardom.domination.grading.verdict;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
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
import lineardom.domination.grading.source.RunLog;
import lineardom.domination.grading.submission.Student;
import lineardom.io.Echo;

/**
 * Gives one student a verdict on each move file. PASS, FAIL and MISSING are given only on clear evidence, and every
 * other case is left to the grader as AMBIGUOUS or UNREAD.
 */
public final class TestEvaluator {
    private static final int MOST_FILES_NAMED = 5;

    private static final Pattern HANDOUT = Pattern.compile("(?i)expected|sample|hand[ _-]?out");

    private final Outputs outputs;
    private final Matches matches;

    /** The outputs that belong to no move file. */
    private final List<FoundGame> unmatched;

    /** This has the output that each move file's verdict rests on. */
    private final Map<TestCase, PrintedGame> compared = new LinkedHashMap<>();

    /** The games in the student's documents, which are read only when a verdict depends on them. */
    private Matches quoted;

    private List<Problem> unreadDocuments;

    /** This has the game that an output is compared with, where {@code --accept} makes it differ from the course's. */
    private final Map<TestCase, TestCase> acceptedGames = new HashMap<>();

    private final Acceptance acceptance;

    public TestEvaluator(Outputs outputs, Matches matches, Acceptance acceptance) {
        this.outputs = outputs;
        this.matches = matches;
        this.acceptance = acceptance;
        this.unmatched = matches.games().stream()
                .filter(game -> matches.of(game).isEmpty() && game.output().isSaved())
                .toList();
    }

    public StudentResult resultFor(Student student, ReadingSearch search) {
        List<String> crashes = unmatched.stream()
                .filter(game -> game.printedGame().crashed()
                        && game.printedGame().played().isEmpty())
                .map(game -> game.output().shown())
                .toList();
        List<TestResult> all = testResults();
        int count = outputs.known().course().size();
        List<TestResult> testResults = all.subList(0, count).stream()
                .map(testResult -> crashes.isEmpty() ? testResult : testResult.noting(Note.CRASHED))
                .toList();
        StudentResult.Diagnosis diagnosis = new StudentResult.Diagnosis(
                search.forStudent(testResults, compared),
                acceptance.equals(Acceptance.NONE) && compared.keySet().stream().allMatch(ReadingSearch::canSearch)
                        ? passesIfAccepted(all.subList(0, count))
                        : 0,
                crashes,
                outputs.log().flatMap(RunLog::whyNoBoard));
        return new StudentResult(
                student, testResults, all.subList(count, all.size()), outputs.inventory(), diagnosis, Optional.empty());
    }

    /** Returns the results on the course's move files, followed by those on the student's own. */
    public List<TestResult> testResults() {
        List<TestResult> strict =
                outputs.known().all().stream().map(this::resultOn).toList();
        acceptedGames.putAll(acceptance.gamesFor(compared, finishedGames(strict)));
        return strict.stream()
                .map(testResult ->
                        acceptedGames.containsKey(testResult.test()) ? resultOn(testResult.test()) : testResult)
                .toList();
    }

    /** How many of the failures would pass under {@code --accept open}. */
    private int passesIfAccepted(List<TestResult> testResults) {
        Map<TestCase, TestCase> open = Acceptance.OPEN.gamesFor(compared, finishedGames(testResults));
        return (int) testResults.stream()
                .filter(testResult -> testResult.verdict() == Verdict.FAIL && open.containsKey(testResult.test()))
                .filter(testResult -> compared.get(testResult.test()).shows(open.get(testResult.test())))
                .count();
    }

    /**
     * Returns the games that are evidence of how a program reads the rules: those that passed, and those that have
     * boards and neither crashed nor timed out.
     */
    private List<TestCase> finishedGames(List<TestResult> testResults) {
        return testResults.stream()
                .limit(outputs.known().course().size())
                .filter(testResult -> testResult.passed() || testResult.hasBoards() && !testResult.endedBadly())
                .map(TestResult::test)
                .toList();
    }

    private TestResult resultOn(TestCase test) {
        List<Problem> unreadOutputs = outputs.problems().stream()
                .filter(problem ->
                        problem.isAnOutput() && matches.hintFor(problem).allows(test))
                .toList();
        List<FoundGame> runs = matches.runsOf(test);
        TestResult testResult = !unreadOutputs.isEmpty()
                ? unread(test, unreadOutputs)
                : runs.isEmpty() ? withNoRun(test) : ofRuns(test, runs);
        for (FoundGame run : runs) {
            testResult = GameVerdict.endingOf(run).map(testResult::noting).orElse(testResult);
            testResult =
                    isATranscript(run, test) ? testResult.noting(Note.SAME_AS_THE_REFEREES_TRANSCRIPT) : testResult;
        }
        return testResult;
    }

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
        TestResult testResult = compare(test, fullest);
        if (!testResult.passed()) {
            return testResult;
        }
        return doubtAboutAPass(test, fullest)
                .or(() -> doubtAboutTheHandout(test, runs))
                .orElse(testResult);
    }

    private TestResult compare(TestCase test, FoundGame game) {
        compared.put(test, game.printedGame());
        return GameVerdict.of(acceptedGames.getOrDefault(test, test), game).withTest(test);
    }

    /** A right game does not pass beside a game that may be another run of it, or beside boards that were not read. */
    private Optional<TestResult> doubtAboutAPass(TestCase test, FoundGame right) {
        for (FoundGame other : matches.doubtedFor(test)) {
            return Optional.of(ambiguous(
                    test,
                    List.of(right, other),
                    right.place() + " is right, but " + other.place() + " may be another run of this game"));
        }
        return unmatched.stream()
                .filter(other -> other.hint().allows(test) && !other.hint().suggestsAnOwnTest())
                .filter(other -> other.output().parsed().hasUnparsed(UnparsedBlock.Kind.ROWS_OF_MARKS))
                .findFirst()
                .map(other -> GameVerdict.unread(test, other));
    }

    /**
     * The referee's own transcript, or a file that is called expected, may be a copy of what the course handed out. A
     * student's own output in another file clears the doubt.
     */
    private Optional<TestResult> doubtAboutTheHandout(TestCase test, List<FoundGame> runs) {
        boolean transcript = runs.stream().allMatch(run -> run.output().isSaved() && isATranscript(run, test));
        boolean namedSo = runs.stream()
                .allMatch(run -> HANDOUT.matcher(run.output().path()).find());
        String start = runs.get(0).place() + " may be a copy of the handout";
        if (transcript && namedSo) {
            return Optional.of(ambiguous(test, runs, start + ": it is the referee's own transcript, and is named so"));
        }
        Stream<String> others = outputs.problems().stream()
                .filter(problem ->
                        (transcript || namedSo) && matches.hintFor(problem).allows(test))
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
        for (FoundGame game : matches.doubtedFor(test)) {
            return ambiguous(
                    test,
                    List.of(game),
                    game.place() + " has a game that is either wrong for this move file, or another's");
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
                return ambiguous(test, List.of(game), game.place() + " has a game whose size is no move file's");
            }
        }
        return inDocuments(test)
                .orElseGet(() -> texts.isEmpty()
                        ? TestResult.without(
                                test,
                                Verdict.MISSING,
                                List.of(),
                                List.of("No file shows this game, or is named as its output"))
                        : compare(test, texts.get(0)));
    }

    /** Boards in a README, a design document or a comment may be the program's, or may only be quoted. */
    private Optional<TestResult> inDocuments(TestCase test) {
        Stream<FoundGame> unreadBoards = quoted().games().stream()
                .filter(game -> game.output().parsed().hasUnparsed(UnparsedBlock.Kind.ROWS_OF_MARKS));
        Stream<FoundGame> boards = Stream.concat(quoted.outputsOf(test).stream(), quoted.doubtedFor(test).stream())
                .filter(game -> !isAnIllustration(game.printedGame()));
        return Stream.concat(boards, unreadBoards)
                .findFirst()
                .map(game -> ambiguous(
                        test,
                        List.of(game),
                        game.place() + " has boards that may be this game's, but it may only be quoting them"))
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
        boolean neitherHasABoard =
                one.printedGame().size() != test.size() && other.printedGame().size() != test.size();
        return neitherHasABoard || one.printedGame().agreesWith(other.printedGame());
    }

    private static TestResult disagreement(TestCase test, FoundGame one, FoundGame other) {
        List<FoundGame> both = Stream.of(one, other)
                .sorted(Comparator.comparing(game -> game.output().shown()))
                .toList();
        List<String> sides = new ArrayList<>();
        for (FoundGame game : both) {
            TestResult alone = GameVerdict.of(test, game);
            sides.add("By " + game.place() + " alone: "
                    + (alone.passed() ? "right" : alone.verdict().isOpen() ? "not readable" : alone.fault()));
        }
        return ambiguous(test, both, both.get(0).place() + " and " + both.get(1).place() + " disagree")
                .saying(sides);
    }

    private static TestResult ambiguous(TestCase test, List<FoundGame> games, String why) {
        List<String> files = games.stream()
                .map(game -> game.output().shown())
                .distinct()
                .limit(MOST_FILES_NAMED)
                .toList();
        return TestResult.without(test, Verdict.AMBIGUOUS, files, List.of(why));
    }

    private static TestResult unread(TestCase test, List<Problem> problems) {
        List<Problem> first = problems.subList(0, Math.min(MOST_FILES_NAMED, problems.size()));
        return TestResult.without(
                test,
                Verdict.UNREAD,
                first.stream().map(Problem::shown).toList(),
                first.stream().map(Problem::cause).toList());
    }
}
