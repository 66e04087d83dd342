package lineardom.domination.grading.match;

import static java.util.stream.Collectors.groupingBy;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import lineardom.domination.grading.expected.Grid;
import lineardom.domination.grading.expected.KnownGames;
import lineardom.domination.grading.expected.TestCase;

/**
 * Works out which move file each game in a student's saved outputs belongs to. Students name files freely, so content
 * is trusted before names: {@code out1.txt} with the boards of {@code 2.txt} is the output of {@code 2.txt}.
 *
 * <p>A "right" game has exactly the correct boards of some move file. A wrong one is matched by the plays that it
 * prints, the lines that it draws, its name, or elimination, in that order. An uncertain match is kept as doubtful. An
 * "own test" is a move file that the student wrote, which may not have been handed in.
 */
final class SavedGameMatcher {
    private final KnownGames known;
    private final CandidateFiles candidates;
    private final Matches matches;

    /** This has the match of each wrong game by its last board, so that a copy of the game gets the same move file. */
    private final Map<Grid, Match> wrongGames = new HashMap<>();

    SavedGameMatcher(KnownGames known, CandidateFiles candidates, Matches matches) {
        this.known = known;
        this.candidates = candidates;
        this.matches = matches;
    }

    void match(List<FoundGame> games) {
        List<FoundGame> remaining = new ArrayList<>(games);
        // The steps run from the most reliable to the least, and each sees only the games that are left.
        List<Predicate<FoundGame>> steps =
                List.of(this::matchIfRightAndNamed, this::matchIfRight, this::matchIfAlike, this::matchIfNamed);
        for (Predicate<FoundGame> step : steps) {
            remaining.removeIf(step);
        }
        matchByElimination(remaining.stream().filter(FoundGame::hasMarks).toList());
        remaining.stream().filter(game -> matches.of(game).isEmpty()).forEach(this::matchTheRest);
        addDoubtfulMatches(games);
    }

    private boolean matchIfRightAndNamed(FoundGame game) {
        return add(game, game.hint().test().filter(game.printedGame()::shows), Match.Reason.BOARDS);
    }

    private boolean matchIfRight(FoundGame game) {
        List<TestCase> shown = candidates.shownBy(game);
        if (shown.isEmpty()) {
            return false;
        }
        // A small error on one move file can give exactly the boards of a similar one. If that one already has an
        // output, and the game resembles the file that it is named for, the name wins.
        Optional<TestCase> namedFile = game.hint()
                .test()
                .filter(named -> named.size() == game.printedGame().size() && matches.hasNoOutput(named))
                .filter(named -> shown.stream().noneMatch(matches::hasNoOutput)
                        && Similarity.of(game.printedGame(), named).drawsItsLines());
        Comparator<TestCase> likeliest = Comparator.comparing(matches::hasNoOutput)
                .thenComparing(test -> Similarity.echoedPlays(game.printedGame(), test));
        return add(game, namedFile, Match.Reason.NAME)
                || add(game, Optional.of(Collections.max(shown, likeliest)), Match.Reason.BOARDS);
    }

    /** Matches a wrong game to the move file that it resembles, if exactly one file stands out. */
    private boolean matchIfAlike(FoundGame game) {
        if (!game.hasMarks()) {
            return false;
        }
        List<TestCase> ofItsSize = candidates.ofSize(game.printedGame().size());
        if (ofItsSize.size() == 1 && game.hint().firmlyNames(ofItsSize.get(0))) {
            // Comparing lines is slow, and here it could not change the answer.
            return false;
        }
        List<TestCase> alike = candidates.mostAlike(game).stream()
                .filter(test -> matches.hasNoOutput(test) || !isNamedForAnother(game, test))
                .toList();
        List<TestCase> available = alike.size() == 1
                ? alike
                : alike.stream().filter(matches::hasNoOutput).toList();
        if (available.size() != 1) {
            return false;
        }
        boolean echoes = Similarity.of(game.printedGame(), available.get(0)).echoesItsPlays();
        return add(game, Optional.of(available.get(0)), echoes ? Match.Reason.ECHOED_PLAYS : Match.Reason.LINES);
    }

    private boolean matchIfNamed(FoundGame game) {
        Optional<TestCase> named = game.hint()
                .test()
                .filter(test ->
                        game.hasMarks() && test.size() == game.printedGame().size());
        return add(
                game,
                named.filter(test -> isFirmlyClaimedFor(game, test)
                        || matches.hasNoOutput(test) && !game.hint().suggestsAnOwnTest()),
                Match.Reason.NAME);
    }

    /**
     * Pairs the remaining wrong games with the move files of their size that have no output. This is safe if there are
     * enough games, since all those files then fail however they are paired. A game that is nothing like the file is
     * not paired if the program is right on another file, since it may be an own test.
     */
    private void matchByElimination(List<FoundGame> remaining) {
        boolean rightElsewhere = known.courseTests().stream()
                .anyMatch(test -> matches.outputsOf(test).stream()
                        .anyMatch(game -> game.printedGame().shows(test)));
        Map<Integer, List<FoundGame>> gamesBySize = remaining.stream()
                .filter(game -> game.hint().strength() != NameHint.Strength.OWN_TEST
                        && !wrongGames.containsKey(game.printedGame().last().grid()))
                .collect(groupingBy(game -> game.printedGame().size()));
        gamesBySize.forEach((size, games) -> {
            List<TestCase> available = new ArrayList<>(candidates.ofSize(size).stream()
                    .filter(matches::hasNoOutput)
                    .toList());
            List<Pairing> pairings = new ArrayList<>();
            games.forEach(game -> available.forEach(
                    test -> pairings.add(new Pairing(game, test, Similarity.of(game.printedGame(), test)))));
            pairings.sort(Comparator.comparing(
                            (Pairing pairing) -> !pairing.game().hint().names(pairing.test()))
                    .thenComparing(pairing -> -pairing.similarity().strength()));
            boolean enough = games.stream()
                            .map(game -> game.printedGame().last().grid())
                            .distinct()
                            .count()
                    >= available.size();
            for (Pairing pairing : pairings) {
                boolean free = matches.hasNoOutput(pairing.test())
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

    /** Matches a leftover game by its name or as a copy of a matched game, or else records what it may belong to. */
    private void matchTheRest(FoundGame game) {
        boolean onlyItsNameCanTell = !game.hasMarks()
                || candidates.ofSize(game.printedGame().size()).isEmpty()
                || game.hint().strength() == NameHint.Strength.FIRM;
        if (onlyItsNameCanTell) {
            if (!game.hasMarks() && !game.printedGame().crashed() && !game.mayBeAnOutput()) {
                return;
            }
            // Unless the name is firm, boards of another size are taken for an own test and stay unmatched.
            Predicate<TestCase> nameSuffices =
                    test -> isFirmlyClaimedFor(game, test) || matches.hasNoOutput(test) && !game.hasMarks();
            add(game, game.hint().test().filter(nameSuffices), Match.Reason.NAME);
            return;
        }
        Match original = wrongGames.get(game.printedGame().last().grid());
        if (original != null && original.game().printedGame().agreesWith(game.printedGame())) {
            matches.add(game, original.test(), Match.Reason.COPY);
            return;
        }
        List<TestCase> available = candidates.ofSize(game.printedGame().size()).stream()
                .filter(matches::hasNoOutput)
                .toList();
        for (TestCase test :
                available.isEmpty() ? candidates.ofSize(game.printedGame().size()) : available) {
            boolean mayBe = matches.hasNoOutput(test)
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
        Predicate<FoundGame> isFromTheSameProgram =
                other -> other.output().parsed().layout().equals(layout)
                        && !other.output().parsed().hasTheTranscriptOf(test);
        return !game.hint().suggestsAnOwnTest()
                || game.hint().names(test) && matches.outputsOf(test).stream().noneMatch(isFromTheSameProgram);
    }

    /** Where two different games went to one move file, one of them may really be that of a file with no output. */
    private void addDoubtfulMatches(List<FoundGame> games) {
        for (FoundGame game : games) {
            boolean disputed = game.hasMarks() && matches.of(game).stream().anyMatch(match -> isDisputed(game, match));
            for (TestCase test : disputed ? candidates.ofSize(game.printedGame().size()) : List.<TestCase>of()) {
                if (matches.hasNoOutput(test)) {
                    matches.add(game, test, Match.Reason.DOUBTFUL);
                }
            }
        }
    }

    /** Tells whether the game was matched only by its lines, and differs from that move file's first output. */
    private boolean isDisputed(FoundGame game, Match match) {
        return match.why() == Match.Reason.LINES
                && !matches.outputsOf(match.test()).get(0).printedGame().agreesWith(game.printedGame());
    }

    private boolean isNamedForAnother(FoundGame game, TestCase test) {
        return game.hint().strength() == NameHint.Strength.OWN_TEST
                || game.hint()
                        .test()
                        .filter(named -> named != test && named.size() == test.size() && matches.hasNoOutput(named))
                        .isPresent();
    }

    /** Tells whether the game is firmly named as this move file's output, and so competes with any other output. */
    private boolean isFirmlyClaimedFor(FoundGame game, TestCase test) {
        return game.hint().firmlyNames(test)
                && game.isOfARun()
                && (matches.hasNoOutput(test) || !known.ownTests().contains(test));
    }

    /** Records the match if {@code test} is present, and tells whether it was. */
    private boolean add(FoundGame game, Optional<TestCase> test, Match.Reason why) {
        test.ifPresent(found -> matches.add(game, found, why));
        if (test.isPresent() && why != Match.Reason.BOARDS && game.hasMarks()) {
            wrongGames.putIfAbsent(game.printedGame().last().grid(), new Match(game, test.get(), why));
        }
        return test.isPresent();
    }
}
