package lineardom.domination.generating;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import lineardom.domination.rules.Cell;
import lineardom.domination.rules.Line;
import lineardom.domination.rules.Play;
import lineardom.domination.rules.Referee;
import lineardom.domination.rules.Rules;
import lineardom.domination.rules.Turn;

/**
 * A move file under construction. It tracks which coverage goals its plays meet in a way that still shows on the final
 * board, since some programs print no other board.
 */
final class DraftFile {
    private final Referee referee;
    private final List<Turn> turns = new ArrayList<>();
    private final List<Play> plays = new ArrayList<>();
    private final List<MetGoal> tests = new ArrayList<>();
    private int lastDrawn;

    /** A goal that a play has met, with those of its witness cells that no later line has drawn over. */
    private record MetGoal(CoverageGoal goal, int play, Set<Cell> witnesses) {}

    DraftFile(Rules rules) {
        this.referee = new Referee(rules);
    }

    static DraftFile of(TestFile file) {
        DraftFile draft = new DraftFile(file.rules());
        file.plays().forEach(play -> draft.play(draft.candidate((Line) play)));
        return draft;
    }

    Referee referee() {
        return referee;
    }

    TestFile file() {
        return new TestFile(referee.rules(), List.copyOf(plays));
    }

    CandidatePlay candidate(Line line) {
        return new CandidatePlay(referee, turns, line);
    }

    /** Appends a play. Only the first play after the game's end meets goals, since later ones are out of turn. */
    void play(CandidatePlay candidate) {
        plays.add(candidate.line());
        List<Cell> drawn = candidate.drawn();
        lastDrawn = drawn.stream().anyMatch(cell -> !referee.board().belongsTo(referee.toPlay(), cell))
                ? plays.size()
                : lastDrawn;
        tests.forEach(test -> drawn.forEach(test.witnesses()::remove));
        if (plays.size() == turns.size() + 1) {
            candidate
                    .checks()
                    .forEach(check ->
                            tests.add(new MetGoal(check.goal(), plays.size(), new HashSet<>(check.witnesses()))));
        }
        if (!referee.isOver()) {
            turns.add(referee.play(candidate.line()));
        }
    }

    /** Returns each goal whose effect shows on the final board, with the numbers of the plays that meet it. */
    Map<CoverageGoal, SortedSet<Integer>> goalsMet() {
        Map<CoverageGoal, SortedSet<Integer>> goalsMet = new HashMap<>();
        for (MetGoal test : tests) {
            if (test.goal().topic() == Topic.GOES_ON
                    ? test.play() < lastDrawn
                    : !test.witnesses().isEmpty()) {
                goalsMet.computeIfAbsent(test.goal(), unseen -> new TreeSet<>()).add(test.play());
            }
        }
        return goalsMet;
    }

    /** Returns the witness cells of each goal that is met or pending. A line over all of them undoes the goal. */
    Map<CoverageGoal, Set<Cell>> witnesses() {
        Map<CoverageGoal, Set<Cell>> witnesses = new HashMap<>();
        for (MetGoal test : tests) {
            if (test.goal().topic() == Topic.GOES_ON || !test.witnesses().isEmpty()) {
                witnesses
                        .computeIfAbsent(test.goal(), unseen -> new HashSet<>())
                        .addAll(test.witnesses());
            }
        }
        return witnesses;
    }
}
