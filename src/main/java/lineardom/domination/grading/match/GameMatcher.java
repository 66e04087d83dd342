package lineardom.domination.grading.match;

import static java.util.stream.Collectors.groupingBy;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import lineardom.domination.grading.expected.TestCase;
import lineardom.domination.grading.parse.PrintedGame;
import lineardom.domination.grading.source.OutputText;
import lineardom.domination.grading.source.Outputs;

/**
 * Works out which move file each of a student's printed games is the output of, so that it is compared with the correct
 * boards. This is easy when we ran the program ourselves, since we know which file it was given. Outputs that the
 * student saved may have any name, and are left to {@link SavedGameMatcher}.
 */
public final class GameMatcher {
    private GameMatcher() {}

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
        Matches matches = new Matches(names, games);
        CandidateFiles candidates = new CandidateFiles(outputs.known(), matches);
        games.stream()
                .filter(game -> !game.output().isSaved())
                .collect(groupingBy(game -> game.output().test().orElseThrow()))
                .forEach((test, printed) -> matchRun(test, printed, candidates, matches));
        new SavedGameMatcher(outputs.known(), candidates, matches)
                .match(games.stream().filter(game -> game.output().isSaved()).toList());
        return matches;
    }

    /**
     * Matches the games from running the program on {@code test}. The program may also play an example of its own, so
     * the best fit is taken, and any other game of that size only if it does not look like another file's.
     */
    private static void matchRun(TestCase test, List<FoundGame> games, CandidateFiles candidates, Matches matches) {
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
            if (other != best && other.hasMarks() && other.printedGame().size() == test.size()) {
                List<TestCase> shown = candidates.shownBy(other);
                boolean isOfAnotherFile = !(shown.isEmpty() ? candidates.mostAlike(other) : shown)
                        .stream().allMatch(test::equals);
                if (shown.contains(test) || !isOfAnotherFile) {
                    matches.add(other, test, Match.Reason.RUN);
                }
            }
        }
    }
}
