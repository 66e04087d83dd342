package lineardom.domination.grading.match;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import lineardom.domination.grading.expected.TestCase;
import lineardom.domination.grading.source.Problem;

/** Records which move file each of a student's printed games is the output of, as {@link GameMatcher} finds it. */
public final class Matches {
    private final NameHints names;
    private final List<FoundGame> games;
    private final Map<TestCase, List<FoundGame>> certain = new HashMap<>();
    private final Map<TestCase, List<FoundGame>> doubtful = new HashMap<>();
    private final Map<FoundGame, List<Match>> byGame = new HashMap<>();

    Matches(NameHints names, List<FoundGame> games) {
        this.names = names;
        this.games = games;
    }

    /** Returns every game that was found, matched or not. */
    public List<FoundGame> games() {
        return games;
    }

    public List<Match> of(FoundGame game) {
        return byGame.getOrDefault(game, List.of());
    }

    public List<FoundGame> outputsOf(TestCase test) {
        return certain.getOrDefault(test, List.of());
    }

    boolean hasNoOutput(TestCase test) {
        return outputsOf(test).isEmpty();
    }

    /** Returns the move file's outputs, without any text that is merely named like one. */
    public List<FoundGame> runsOf(TestCase test) {
        return outputsOf(test).stream().filter(FoundGame::isOfARun).toList();
    }

    /** Returns the games that may be this move file's, or another's. */
    public List<FoundGame> doubtfulGamesOf(TestCase test) {
        return doubtful.getOrDefault(test, List.of());
    }

    public NameHint hintFor(Problem problem) {
        return names.of(problem.shown(), problem.path(), problem.test());
    }

    void add(FoundGame game, TestCase test, Match.Reason why) {
        (why == Match.Reason.DOUBTFUL ? doubtful : certain)
                .computeIfAbsent(test, unseen -> new ArrayList<>())
                .add(game);
        byGame.computeIfAbsent(game, unseen -> new ArrayList<>()).add(new Match(game, test, why));
    }
}
