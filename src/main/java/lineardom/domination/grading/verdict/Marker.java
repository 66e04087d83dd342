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

/** Gives one student a mark on each move file. A pass, a failure and a missing output each need their evidence. */
public final class Marker {
    private static final int MOST_FILES_NAMED = 5;

    private static final Pattern HANDOUT = Pattern.compile("(?i)expected|sample|hand[ _-]?out");

    private final Outputs outputs;
    private final Matches matches;

    /** The outputs that belong to no move file. */
    private final List<FoundGame> unmatched;

    /** The one output that each mark was given for. */
    private final Map<TestCase, PrintedGame> judged = new LinkedHashMap<>();

    /** The games in the student's documents, which are read only when a verdict depends on them. */
    private Matches quoted;

    private List<Problem> unreadDocuments;

    /** The game that an output is judged against, where {@code --accept} makes that differ from its move file's. */
    private final Map<TestCase, TestCase> acceptedGames = new HashMap<>();

    private final Acceptance acceptance;

    public Marker(Outputs outputs, Matches matches, Acceptance acceptance) {
        this.outputs = outputs;
        this.matches = matches;
        this.acceptance = acceptance;
        this.unmatched = matches.games().stream()
                .filter(game -> matches.of(game).isEmpty() && game.output().isSaved())
                .toList();
    }

    public StudentResult resultFor(Student student, ReadingSearch search) {
        List<String> crashes = unmatched.stream()
                .filter(game ->
                        game.printedGame().crashed() && game.printedGame().played().isEmpty())
                .map(game -> game.output().shown())
                .toList();
        List<Mark> all = marks();
        int count = outputs.known().course().size();
        List<Mark> marks = all.subList(0, count).stream()
                .map(mark -> crashes.isEmpty() ? mark : mark.noting(Note.CRASHED))
                .toList();
        StudentResult.Diagnosis diagnosis = new StudentResult.Diagnosis(
                search.forStudent(marks, judged),
                acceptance.equals(Acceptance.NONE) && judged.keySet().stream().allMatch(ReadingSearch::canSearch)
                        ? passesIfAccepted(all.subList(0, count))
                        : 0,
                crashes,
                outputs.log().flatMap(RunLog::whyNoBoard));
        return new StudentResult(
                student, marks, all.subList(count, all.size()), outputs.inventory(), diagnosis, Optional.empty());
    }

    /** The marks on the course's move files, and then on the student's own. */
    public List<Mark> marks() {
        List<Mark> strict = outputs.known().all().stream().map(this::markOn).toList();
        acceptedGames.putAll(acceptance.gamesFor(judged, finishedGames(strict)));
        return strict.stream()
                .map(mark -> acceptedGames.containsKey(mark.test()) ? markOn(mark.test()) : mark)
                .toList();
    }

    /** How many of the failures would pass under {@code --accept open}. */
    private int passesIfAccepted(List<Mark> marks) {
        Map<TestCase, TestCase> open = Acceptance.OPEN.gamesFor(judged, finishedGames(marks));
        return (int) marks.stream()
                .filter(mark -> mark.verdict() == Verdict.FAIL && open.containsKey(mark.test()))
                .filter(mark -> judged.get(mark.test()).shows(open.get(mark.test())))
                .count();
    }

    /** Only these games show a reading: they have boards, and are right or neither crashed nor timed out. */
    private List<TestCase> finishedGames(List<Mark> marks) {
        return marks.stream()
                .limit(outputs.known().course().size())
                .filter(mark -> mark.passed() || mark.hasBoards() && !mark.endedBadly())
                .map(Mark::test)
                .toList();
    }

    private Mark markOn(TestCase test) {
        List<Problem> unreadOutputs = outputs.problems().stream()
                .filter(problem ->
                        problem.isAnOutput() && matches.hintFor(problem).allows(test))
                .toList();
        List<FoundGame> runs = matches.runsOf(test);
        Mark mark = !unreadOutputs.isEmpty()
                ? unread(test, unreadOutputs)
                : runs.isEmpty() ? withNoRun(test) : ofRuns(test, runs);
        for (FoundGame run : runs) {
            mark = GameVerdict.endingOf(run).map(mark::noting).orElse(mark);
            mark = isATranscript(run, test) ? mark.noting(Note.SAME_AS_THE_REFEREES_TRANSCRIPT) : mark;
        }
        return mark;
    }

    private Mark ofRuns(TestCase test, List<FoundGame> runs) {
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
        Mark mark = judge(test, fullest);
        if (!mark.passed()) {
            return mark;
        }
        return doubtAboutAPass(test, fullest)
                .or(() -> doubtAboutTheHandout(test, runs))
                .orElse(mark);
    }

    private Mark judge(TestCase test, FoundGame game) {
        judged.put(test, game.printedGame());
        return GameVerdict.of(acceptedGames.getOrDefault(test, test), game).withTest(test);
    }

    /** A right game does not pass beside a game that may be another run of it, or beside boards that were not read. */
    private Optional<Mark> doubtAboutAPass(TestCase test, FoundGame right) {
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
    private Optional<Mark> doubtAboutTheHandout(TestCase test, List<FoundGame> runs) {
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
    private Mark withNoRun(TestCase test) {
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
                        ? Mark.without(
                                test,
                                Verdict.MISSING,
                                List.of(),
                                List.of("No file shows this game, or is named as its output"))
                        : judge(test, texts.get(0)));
    }

    /** Boards in a README, a design document or a comment may be the program's, or may only be quoted. */
    private Optional<Mark> inDocuments(TestCase test) {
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

    private static Mark disagreement(TestCase test, FoundGame one, FoundGame other) {
        List<FoundGame> both = Stream.of(one, other)
                .sorted(Comparator.comparing(game -> game.output().shown()))
                .toList();
        List<String> sides = new ArrayList<>();
        for (FoundGame game : both) {
            Mark alone = GameVerdict.of(test, game);
            sides.add("By " + game.place() + " alone: "
                    + (alone.passed() ? "right" : alone.verdict().isOpen() ? "not readable" : alone.fault()));
        }
        return ambiguous(test, both, both.get(0).place() + " and " + both.get(1).place() + " disagree")
                .saying(sides);
    }

    private static Mark ambiguous(TestCase test, List<FoundGame> games, String why) {
        List<String> files = games.stream()
                .map(game -> game.output().shown())
                .distinct()
                .limit(MOST_FILES_NAMED)
                .toList();
        return Mark.without(test, Verdict.AMBIGUOUS, files, List.of(why));
    }

    private static Mark unread(TestCase test, List<Problem> problems) {
        List<Problem> first = problems.subList(0, Math.min(MOST_FILES_NAMED, problems.size()));
        return Mark.without(
                test,
                Verdict.UNREAD,
                first.stream().map(Problem::shown).toList(),
                first.stream().map(Problem::cause).toList());
    }
}
