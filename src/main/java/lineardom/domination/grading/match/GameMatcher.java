package lineardom.domination.grading.match;

import static java.util.stream.Collectors.groupingBy;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Predicate;
import lineardom.domination.grading.expected.Grid;
import lineardom.domination.grading.expected.KnownGames;
import lineardom.domination.grading.expected.TestCase;
import lineardom.domination.grading.parse.PrintedGame;
import lineardom.domination.grading.source.OutputText;
import lineardom.domination.grading.source.Outputs;

/**
 * Matches a student's games to move files, trusting content before names. A right game is matched by its boards. A
 * wrong one is matched by the plays that it echoes, the lines that it draws, its name or elimination, in that order. An
 * output with no marks is matched by its name.
 */
public final class GameMatcher {
    private final KnownGames known;
    private final Matches matches;
    private final Map<Integer, List<TestCase>> bySize;

    /** This has the match of each wrong game by its last board, so that a copy of the game gets the same move file. */
    private final Map<Grid, Match> wrongGames = new HashMap<>();

    private GameMatcher(KnownGames known, Matches matches) {
        this.known = known;
        this.matches = matches;
        this.bySize = known.all().stream().collect(groupingBy(TestCase::size));
    }

    public static Matches match(Outputs outputs) {
        NameHints names = new NameHints(outputs.known());
        List<FoundGame> games = new ArrayList<>();
        for (OutputText text : outputs.texts()) {
            NameHint ofFile = names.of(text.shown(), text.path(), text.test());
            for (PrintedGame printedGame : text.parsed().games()) {
                games.add(new FoundGame(
                        text,
                        names.of(printedGame, ofFile, text.parsed().games().size()),
                        printedGame));
            }
        }
        GameMatcher matcher = new GameMatcher(outputs.known(), new Matches(names, games));
        games.stream()
                .filter(game -> !game.output().isSaved())
                .collect(groupingBy(game -> game.output().test().orElseThrow()))
                .forEach(matcher::matchRun);
        matcher.matchSaved(
                games.stream().filter(game -> game.output().isSaved()).toList());
        return matcher.matches;
    }

    /** A run is of the move file that it was given, but the program may also play a file of its own, or an example. */
    private void matchRun(TestCase test, List<FoundGame> games) {
        FoundGame best = Collections.max(
                games,
                Comparator.comparing((FoundGame game) -> game.printedGame().shows(test))
                        .thenComparing(game -> game.printedGame().size() == test.size())
                        .thenComparing(game -> games.size() == 1
                                ? 0
                                : Similarity.of(game.printedGame(), test).strength())
                        .thenComparing(game -> game.printedGame().played().size()));
        matches.add(best, test, Match.Reason.RUN);
        for (FoundGame other : games) {
            if (other != best && hasMarks(other) && other.printedGame().size() == test.size()) {
                List<TestCase> shown = shownBy(other);
                boolean isAnothers =
                        !(shown.isEmpty() ? mostAlike(other) : shown).stream().allMatch(test::equals);
                if (shown.contains(test) || !isAnothers) {
                    matches.add(other, test, Match.Reason.RUN);
                }
            }
        }
    }

    private void matchSaved(List<FoundGame> games) {
        List<FoundGame> left = new ArrayList<>(games);
        // The steps run from the most reliable to the least, and each sees only the games that are left.
        List<Predicate<FoundGame>> steps =
                List.of(this::matchIfRightAndNamed, this::matchIfRight, this::matchIfAlike, this::matchIfNamed);
        for (Predicate<FoundGame> step : steps) {
            left.removeIf(step);
        }
        matchByElimination(left.stream().filter(GameMatcher::hasMarks).toList());
        left.stream().filter(game -> matches.of(game).isEmpty()).forEach(this::matchTheRest);
        addDoubtfulMatches(games);
    }

    private boolean matchIfRightAndNamed(FoundGame game) {
        return add(game, game.hint().test().filter(game.printedGame()::shows), Match.Reason.BOARDS);
    }

    private boolean matchIfRight(FoundGame game) {
        List<TestCase> shown = shownBy(game);
        if (shown.isEmpty()) {
            return false;
        }
        // If two move files are much alike, a small error on one can give exactly the other's boards.
        Optional<TestCase> slipped = game.hint()
                .test()
                .filter(named -> named.size() == game.printedGame().size() && hasNoOutput(named))
                .filter(named -> shown.stream().noneMatch(this::hasNoOutput)
                        && Similarity.of(game.printedGame(), named).drawsItsLines());
        Comparator<TestCase> likeliest = Comparator.comparing(this::hasNoOutput)
                .thenComparing(test -> Similarity.echoedPlays(game.printedGame(), test));
        return add(game, slipped, Match.Reason.NAME)
                || add(game, Optional.of(Collections.max(shown, likeliest)), Match.Reason.BOARDS);
    }

    private boolean matchIfAlike(FoundGame game) {
        if (!hasMarks(game)) {
            return false;
        }
        List<TestCase> ofItsSize = ofSize(game.printedGame().size());
        if (ofItsSize.size() == 1 && game.hint().firmlyNames(ofItsSize.get(0))) {
            // Comparing lines is slow, and here it could not change the answer.
            return false;
        }
        List<TestCase> alike = mostAlike(game).stream()
                .filter(test -> hasNoOutput(test) || !isNamedForAnother(game, test))
                .toList();
        List<TestCase> open = alike.size() == 1
                ? alike
                : alike.stream().filter(this::hasNoOutput).toList();
        if (open.size() != 1) {
            return false;
        }
        boolean echoes = Similarity.of(game.printedGame(), open.get(0)).echoesItsPlays();
        return add(game, Optional.of(open.get(0)), echoes ? Match.Reason.ECHOED_PLAYS : Match.Reason.LINES);
    }

    private boolean matchIfNamed(FoundGame game) {
        Optional<TestCase> named = game.hint()
                .test()
                .filter(test ->
                        hasMarks(game) && test.size() == game.printedGame().size());
        return add(
                game,
                named.filter(test -> hasNoOutput(test) && !game.hint().suggestsAnOwnTest() || disputes(game, test)),
                Match.Reason.NAME);
    }

    /**
     * Pairs the remaining wrong games with the move files of their size that have no output. If there are enough games,
     * all those files fail however they are paired. A game that is nothing like the file stays in doubt if the program
     * is right elsewhere, since it may be one of the student's own tests.
     */
    private void matchByElimination(List<FoundGame> left) {
        boolean rightElsewhere = known.course().stream()
                .anyMatch(test -> matches.outputsOf(test).stream()
                        .anyMatch(game -> game.printedGame().shows(test)));
        Map<Integer, List<FoundGame>> candidates = left.stream()
                .filter(game -> game.hint().strength() != NameHint.Strength.OWN_TEST
                        && !wrongGames.containsKey(game.printedGame().last().grid()))
                .collect(groupingBy(game -> game.printedGame().size()));
        candidates.forEach((size, games) -> {
            List<TestCase> open = new ArrayList<>(
                    ofSize(size).stream().filter(this::hasNoOutput).toList());
            List<Pairing> pairings = new ArrayList<>();
            games.forEach(game -> open.forEach(
                    test -> pairings.add(new Pairing(game, test, Similarity.of(game.printedGame(), test)))));
            pairings.sort(Comparator.comparing(
                            (Pairing pairing) -> !pairing.game().hint().names(pairing.test()))
                    .thenComparing(pairing -> -pairing.similarity().strength()));
            boolean enough = games.stream()
                            .map(game -> game.printedGame().last().grid())
                            .distinct()
                            .count()
                    >= open.size();
            for (Pairing pairing : pairings) {
                boolean free = hasNoOutput(pairing.test())
                        && !wrongGames.containsKey(
                                pairing.game().printedGame().last().grid());
                boolean mayBeAnOwnTest = rightElsewhere && pairing.similarity().isRemote();
                if (enough && free && !mayBeAnOwnTest) {
                    add(pairing.game(), Optional.of(pairing.test()), Match.Reason.ELIMINATION);
                }
            }
        });
    }

    private record Pairing(FoundGame game, TestCase test, Similarity similarity) {}

    private void matchTheRest(FoundGame game) {
        boolean onlyItsNameCanTell = !hasMarks(game)
                || ofSize(game.printedGame().size()).isEmpty()
                || game.hint().strength() == NameHint.Strength.FIRM;
        if (onlyItsNameCanTell) {
            if (!hasMarks(game) && !game.printedGame().crashed() && !game.mayBeAnOutput()) {
                return;
            }
            // Boards of another size under a doubtful name are a student's own test.
            add(
                    game,
                    game.hint().test().filter(test -> disputes(game, test) || hasNoOutput(test) && !hasMarks(game)),
                    Match.Reason.NAME);
            return;
        }
        Match original = wrongGames.get(game.printedGame().last().grid());
        if (original != null && original.game().printedGame().agreesWith(game.printedGame())) {
            matches.add(game, original.test(), Match.Reason.COPY);
            return;
        }
        List<TestCase> open = ofSize(game.printedGame().size()).stream()
                .filter(this::hasNoOutput)
                .toList();
        for (TestCase test : open.isEmpty() ? ofSize(game.printedGame().size()) : open) {
            boolean mayBe = hasNoOutput(test)
                    ? game.hint().strength() != NameHint.Strength.OWN_TEST
                    : mayBeAnotherRun(game, test);
            if (mayBe) {
                matches.add(game, test, Match.Reason.DOUBTFUL);
            }
        }
    }

    /**
     * Tells whether the game may be a second run of a move file that already has an output. A game that is named like a
     * student's own test is not, unless the other output seems to come from another program.
     */
    private boolean mayBeAnotherRun(FoundGame game, TestCase test) {
        String layout = game.output().parsed().layout();
        return !game.hint().suggestsAnOwnTest()
                || game.hint().names(test)
                        && matches.outputsOf(test).stream()
                                .noneMatch(other ->
                                        other.output().parsed().layout().equals(layout)
                                                && !other.output().parsed().hasTheTranscriptOf(test));
    }

    /** Where two different games went to one move file, one of them may really be that of a file with no output. */
    private void addDoubtfulMatches(List<FoundGame> games) {
        for (FoundGame game : games) {
            boolean disputed = hasMarks(game) && matches.of(game).stream().anyMatch(match -> isDisputed(game, match));
            for (TestCase test : disputed ? ofSize(game.printedGame().size()) : List.<TestCase>of()) {
                if (hasNoOutput(test)) {
                    matches.add(game, test, Match.Reason.DOUBTFUL);
                }
            }
        }
    }

    private boolean isDisputed(FoundGame game, Match match) {
        return match.why() == Match.Reason.LINES
                && !matches.outputsOf(match.test()).get(0).printedGame().agreesWith(game.printedGame());
    }

    /** Returns the move files that a wrong game resembles most. The file that it is named for wins if it is close. */
    private List<TestCase> mostAlike(FoundGame game) {
        Optional<TestCase> named = game.hint()
                .test()
                .filter(test -> test.size() == game.printedGame().size() && hasNoOutput(test));
        if (named.isPresent()
                && !game.hint().suggestsAnOwnTest()
                && Similarity.of(game.printedGame(), named.get()).isClose()) {
            return List.of(named.get());
        }
        TreeMap<Double, List<TestCase>> byStrength = new TreeMap<>();
        for (TestCase test : ofSize(game.printedGame().size())) {
            Similarity similarity = Similarity.of(game.printedGame(), test);
            if (similarity.isClose()) {
                byStrength
                        .computeIfAbsent(similarity.strength(), unseen -> new ArrayList<>())
                        .add(test);
            }
        }
        return byStrength.isEmpty() ? List.of() : byStrength.lastEntry().getValue();
    }

    /**
     * Returns the move files whose boards the game shows. Any program may print an empty board first, so that alone
     * counts only if the output has neither a telling name nor a crash.
     */
    private List<TestCase> shownBy(FoundGame game) {
        boolean tells = hasMarks(game)
                || game.hint().test().isEmpty() && !game.printedGame().crashed();
        return tells
                ? known.shownBy(game.printedGame().size(), game.printedGame().grids())
                : List.of();
    }

    private boolean isNamedForAnother(FoundGame game, TestCase test) {
        return game.hint().strength() == NameHint.Strength.OWN_TEST
                || game.hint()
                        .test()
                        .filter(named -> named != test && named.size() == test.size() && hasNoOutput(named))
                        .isPresent();
    }

    /** Tells whether the game is firmly named as this move file's output, and so competes with any other output. */
    private boolean disputes(FoundGame game, TestCase test) {
        return game.hint().firmlyNames(test)
                && game.isOfARun()
                && (hasNoOutput(test) || !known.own().contains(test));
    }

    private boolean add(FoundGame game, Optional<TestCase> test, Match.Reason why) {
        test.ifPresent(found -> matches.add(game, found, why));
        if (test.isPresent() && why != Match.Reason.BOARDS && hasMarks(game)) {
            wrongGames.putIfAbsent(game.printedGame().last().grid(), new Match(game, test.get(), why));
        }
        return test.isPresent();
    }

    private List<TestCase> ofSize(int size) {
        return bySize.getOrDefault(size, List.of());
    }

    private boolean hasNoOutput(TestCase test) {
        return matches.outputsOf(test).isEmpty();
    }

    private static boolean hasMarks(FoundGame game) {
        return !game.printedGame().played().isEmpty();
    }
}
