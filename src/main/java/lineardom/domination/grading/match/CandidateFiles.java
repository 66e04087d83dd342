package lineardom.domination.grading.match;

import static java.util.stream.Collectors.groupingBy;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import lineardom.domination.grading.expected.KnownGames;
import lineardom.domination.grading.expected.TestCase;

/** Lists the move files that a printed game could be the output of: by size, by exact boards or by resemblance. */
final class CandidateFiles {
    private final KnownGames known;
    private final Matches matches;
    private final Map<Integer, List<TestCase>> bySize;

    CandidateFiles(KnownGames known, Matches matches) {
        this.known = known;
        this.matches = matches;
        this.bySize = known.all().stream().collect(groupingBy(TestCase::size));
    }

    List<TestCase> ofSize(int size) {
        return bySize.getOrDefault(size, List.of());
    }

    /**
     * Returns the move files that a wrong game resembles most. The file that its name points to wins outright if it
     * resembles the game and has no output yet, unless the name suggests one of the student's own tests.
     */
    List<TestCase> mostAlike(FoundGame game) {
        Optional<TestCase> named = game.hint()
                .test()
                .filter(test -> test.size() == game.printedGame().size() && matches.hasNoOutput(test));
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
     * Returns the move files for which the game's boards are correct. Any program may print an empty board first, so a
     * game with no marks counts only if its name points to no move file and it did not crash.
     */
    List<TestCase> shownBy(FoundGame game) {
        boolean isEvidence = game.hasMarks()
                || game.hint().test().isEmpty() && !game.printedGame().crashed();
        return isEvidence
                ? known.shownBy(game.printedGame().size(), game.printedGame().grids())
                : List.of();
    }
}
